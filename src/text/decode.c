#include "text/decode.h"

// HarfBuzz does the decoding, as SDL_StepUTF8 of SDL 3.2.10 gets plane 2 (rare kanji) wrong.
static int decode_rest(const char *utf8, int from, int to, Decoded *decoded, int count) {
    if (!decoded->work) decoded->work = hb_buffer_create();
    hb_buffer_clear_contents(decoded->work);
    hb_buffer_add_utf8(decoded->work, utf8 + from, to - from, 0, to - from);
    unsigned length;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(decoded->work, &length);
    for (unsigned i = 0; i < length; i++, count++) {
        decoded->codes.items[count] = infos[i].codepoint;
        decoded->offsets.items[count] = from + (int)infos[i].cluster;
    }
    return count;
}

void km__decode(const char *utf8, int from, int to, Decoded *decoded) {
    decoded->codes.count = decoded->offsets.count = 0;
    BUFFER_RESERVE(decoded->codes, to - from + 1);
    BUFFER_RESERVE(decoded->offsets, to - from + 1);
    BUFFER_RESERVE(decoded->breaks, to - from + 1);
    uint32_t *codes = decoded->codes.items;
    int *offsets = decoded->offsets.items, count = 0;
    for (; from < to && (unsigned char)utf8[from] < 0x80; from++, count++) {
        codes[count] = (unsigned char)utf8[from];
        offsets[count] = from;
    }
    if (from < to) count = decode_rest(utf8, from, to, decoded, count);
    offsets[count] = to;
    decoded->codes.count = count;
    decoded->offsets.count = count + 1;
}

void km__decoded_free(Decoded *decoded) {
    BUFFER_FREE(decoded->codes);
    BUFFER_FREE(decoded->offsets);
    BUFFER_FREE(decoded->breaks);
    hb_buffer_destroy(decoded->work);
    decoded->work = NULL;
}
