// What storing and fetching the program's own types share.
#ifndef KOMA_DATA_TYPES_H
#define KOMA_DATA_TYPES_H

#include "data/document.h"

#include <koma/save.h>

// The layout of every KmArray.
typedef KmArray(char) List;

static inline List list_in(const void *field) {
    List list;
    memcpy(&list, field, sizeof list);
    return list;
}

// The bits of an integer of 1, 2, 4 or 8 bytes, extended to 64.
uint64_t km__read_integer(const void *object, size_t size, bool is_signed);
void km__write_integer(void *object, size_t size, uint64_t bits);
// NULL, or the rest of a sentence that says how the field's description is wrong.
const char *km__field_fault(const KmField *field);

#endif
