// What CSV has beyond arrays of strings: cells that spell numbers, and columns with names.
#ifndef KOMA_DATA_CSV_H
#define KOMA_DATA_CSV_H

#include "data/tree.h"

static inline bool is_csv(KmDataFormat format) { return format == KM_CSV || format == KM_TSV; }

// The number or boolean that a cell spells, null for a blank one, or else the cell itself.
Entry km__typed_cell(const Tree *tree, const Entry *cell);
// The index of the first row's cell with that text, or -1.
int64_t km__find_column(const Tree *tree, const char *name);
#define NO_SUCH_COLUMN "the first row of the CSV names no column \"%s\""

#endif
