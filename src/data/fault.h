// Messages about documents. Texts are in frame memory unless it says otherwise.
#ifndef KOMA_DATA_FAULT_H
#define KOMA_DATA_FAULT_H

#include "data/document.h"

KmDataFault km__locate(const Tree *tree, SyntaxError error);
// "NAME:LINE:COLUMN: CAUSE", and below it the line with a mark under the column.
const char *km__fault_message(const char *name, KmDataFault fault);
// "NAME:LINE:COLUMN: enemies[2].name " and then `rest`, with as much of the place as is known.
const char *km__about(Node node, const char *rest);
// "a string", "an array" and so on.
const char *km__a_kind(KmKind kind);

// Logs the message, keeps it for km_data_failure, and gives false.
bool km__data_fails(const char *format, ...) KM_PRINTF(1, 2);
// The same with no log, for what is no surprise.
void km__note_failure(const char *message);

#endif
