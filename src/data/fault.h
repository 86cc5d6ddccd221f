// Messages about documents. Texts are in frame memory.
#ifndef KOMA_DATA_FAULT_H
#define KOMA_DATA_FAULT_H

#include "data/document.h"

KmDataFault km__locate(const Tree *tree, SyntaxError error);
// "NAME:LINE:COLUMN: CAUSE", and below it the line with a mark under the column.
const char *km__fault_message(const char *name, KmDataFault fault);
// "NAME:LINE:COLUMN: enemies[2].name " and then `rest`, with as much of the place as is known.
const char *km__about(Node node, const char *rest);
// "a string", "an array" and so on.
const char *km__a_kind(KmDataKind kind);

// Logs the message, and gives false.
bool km__data_fails(const char *format, ...) KM_PRINTF(1, 2);

#endif
