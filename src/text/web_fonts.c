// The bundled fonts on the web, where a font starts with only the glyphs that the program is known
// to use, and the others are fetched as FreeType reads them. web/build/fonts.mjs writes the files.
#include "text/face.h"

#ifdef __EMSCRIPTEN__
#include "base/browser.h"
#include "base/log.h"
#include "text/table.h"

#include <string.h>
#include <zlib.h>

constexpr int BLOCK = 64;
constexpr int PIECE = 64 << 10;
constexpr int HEADER = 4;

typedef struct PartialFont {
    FT_StreamRec stream;
    const char *name;
    uint8_t *present; // a flag for each block; they follow the bytes
    uint8_t bytes[];
} PartialFont;

static size_t blocks_in(size_t size) { return (size + BLOCK - 1) / BLOCK; }

static bool unpack(FileBytes file, uint8_t *to, size_t size) {
    uLongf written = size;
    return uncompress(to, &written, file.bytes + HEADER, file.size - HEADER) == Z_OK &&
           written == size;
}

static bool fetch_piece(PartialFont *font, size_t index) {
    size_t first = index * PIECE, left = font->stream.size - first;
    size_t size = left < PIECE ? left : PIECE;
    FileBytes file = km__browser_font_file(km_format("%s.%zu.bin", font->name, index));
    bool fetched = file.size > HEADER && unpack(file, font->bytes + first, size);
    free(file.bytes);
    if (fetched)
        memset(font->present + first / BLOCK, 1, blocks_in(size));
    else
        km_log("cannot fetch piece %zu of the bundled font \"%s\"", index, font->name);
    return fetched;
}

// With no count it is a seek, for which zero means success.
static unsigned long read_font(FT_Stream stream, unsigned long offset, unsigned char *to,
                               unsigned long count) {
    PartialFont *font = stream->descriptor.pointer;
    if (!count) return offset > stream->size;
    if (offset >= stream->size) return 0;
    if (count > stream->size - offset) count = stream->size - offset;
    for (size_t block = offset / BLOCK; block < blocks_in(offset + count); block++)
        if (!font->present[block] && !fetch_piece(font, block * BLOCK / PIECE)) return 0;
    memcpy(to, font->bytes + offset, count);
    return count;
}

static PartialFont *start_font(const char *name, FileBytes file) {
    if (file.size <= HEADER) return nullptr;
    size_t size = (size_t)read_32((Table){file.bytes, (unsigned)file.size}, 0);
    // Anything else that a server sends in the file's place starts with a far larger number.
    if (size >= 1 << 26) return nullptr;
    PartialFont *font = km__allocate(sizeof *font + size + blocks_in(size));
    font->stream = (FT_StreamRec){.size = size, .descriptor.pointer = font, .read = read_font};
    font->name = name;
    font->present = font->bytes + size;
    if (unpack(file, font->bytes, size + blocks_in(size))) return font;
    free(font);
    return nullptr;
}

// HarfBuzz is given the bytes as they are, since the tables for shaping are there from the start.
Face *km__open_bundled_face(const char *name) {
    FileBytes file = km__browser_font_file(km_format("%s.start.bin", name));
    PartialFont *font = start_font(name, file);
    free(file.bytes);
    const char *cause = "it could not be fetched";
    Face *face = nullptr;
    if (font) {
        hb_blob_t *blob = hb_blob_create((const char *)font->bytes, (unsigned)font->stream.size,
                                         HB_MEMORY_MODE_READONLY, font, free);
        hb_blob_set_user_data(blob, &km__stream_key, &font->stream, nullptr, true);
        face = km__face_open(blob, 0, 0, &cause);
    }
    if (!face) km_log("cannot load the bundled font \"%s\": %s", name, cause);
    return face;
}
#endif
