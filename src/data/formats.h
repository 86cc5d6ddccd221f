// Reading and writing whole documents.
#ifndef KOMA_DATA_FORMATS_H
#define KOMA_DATA_FORMATS_H

#include "data/tree.h"

// Each fills a new tree from its source.
SyntaxError km__read_toml(Tree *tree);
SyntaxError km__read_json(Tree *tree);
SyntaxError km__read_csv(Tree *tree);

// `table` must hold only what TOML can.
void km__write_toml(const Tree *tree, const Entry *table, Bytes *out);
// The tree's TOML source, changed only where the tree has been.
void km__rewrite_toml(const Tree *tree, Bytes *out);
void km__write_json(const Tree *tree, const Entry *value, Bytes *out);
// `table` must be an array of arrays of plain values.
void km__write_csv(const Tree *tree, const Entry *table, KmDataFormat format, Bytes *out);

#define TOO_DEEP "tables and arrays are nested more than 256 deep"
static_assert(KM_MAX_DATA_DEPTH == 256, "TOO_DEEP names the limit");

#endif
