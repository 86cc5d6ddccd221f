#include "text/decode.h"

#include "base/utf8.h"

void km__decode(const char *utf8, int from, int to, Decoded *decoded) {
    decoded->codes.count = decoded->offsets.count = 0;
    BUFFER_RESERVE(decoded->codes, to - from + 1);
    BUFFER_RESERVE(decoded->offsets, to - from + 1);
    BUFFER_RESERVE(decoded->breaks, to - from + 1);
    uint32_t *codes = decoded->codes.items;
    int *offsets = decoded->offsets.items, count = 0;
    for (; from < to; count++) {
        offsets[count] = from;
        from += max_int(decode_character(utf8 + from, &codes[count]), 1);
    }
    offsets[count] = to;
    decoded->codes.count = count;
    decoded->offsets.count = count + 1;
}

void km__decoded_free(Decoded *decoded) {
    BUFFER_FREE(decoded->codes);
    BUFFER_FREE(decoded->offsets);
    BUFFER_FREE(decoded->breaks);
}
