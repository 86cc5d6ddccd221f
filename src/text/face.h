// One font file, open in FreeType for its pictures and in HarfBuzz for shaping.
#ifndef KOMA_TEXT_FACE_H
#define KOMA_TEXT_FACE_H

#include "base/memory.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

constexpr int TIE_SLOTS = 4096;

static inline unsigned tie_slot(unsigned left, unsigned right) {
    return (left * 613 + right) % TIE_SLOTS;
}

typedef struct Face {
    uint32_t serial; // never 0, and never used again
    FT_Face ft;
    hb_font_t *hb;
    float unit;            // one font unit, in ems
    float ascent, descent; // of a line, in ems, each with half of the gap between lines
    bool has_color, bold;

    // The glyphs that may change with their neighbours, those that do so only by being part of a
    // ligature, and those that may kern. All are NULL if the font's rules are not understood.
    hb_set_t *tangled, *ligating, *kerning;
    struct Pair *pairs;   // kerning learnt so far
    bool ties[TIE_SLOTS]; // whether two glyphs may be side by side in a ligature
} Face;

// A file that has an FT_Stream as its user data under this key is read by FreeType through that.
extern hb_user_data_key_t km__stream_key;

// Takes over the reference to `file`. On failure it gives NULL, and a cause in frame memory.
Face *km__face_open(hb_blob_t *file, int index, float weight, const char **cause);
// Maps the file into memory, which suits files that nobody rewrites.
Face *km__face_map(const char *path, int index, float weight, const char **cause);
void km__face_close(Face *face);
// The number of faces that are open.
int km__face_count(void);

bool km__face_has(const Face *face, uint32_t code);
bool km__is_color_glyph(const Face *face, unsigned glyph);

// Fills in the sets of glyphs, and `ties`.
void km__study_rules(Face *face);

// NULL, with a message, if the file is in none of the folders where fonts are installed.
Face *km__open_bundled_face(const char *name);
// A face of the system's that has the character, or NULL. It stays open until exit.
Face *km__system_face(uint32_t code, bool bold);

#endif
