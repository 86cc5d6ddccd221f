// Big-endian numbers in a font file. What lies past the end reads as 0.
#ifndef KOMA_TEXT_TABLE_H
#define KOMA_TEXT_TABLE_H

#include <hb.h>

#include <stddef.h>

typedef struct Table {
    const uint8_t *bytes;
    unsigned size;
} Table;

static inline Table table_in(hb_blob_t *blob) {
    Table table;
    table.bytes = (const uint8_t *)hb_blob_get_data(blob, &table.size);
    return table;
}

static inline uint64_t read_16(Table table, uint64_t at) {
    return at + 2 <= table.size ? (uint64_t)table.bytes[at] << 8 | table.bytes[at + 1] : 0;
}

static inline uint64_t read_32(Table table, uint64_t at) {
    return read_16(table, at) << 16 | read_16(table, at + 2);
}

#endif
