// Fonts: a face of their own, and the chain of faces that stands behind it.
#ifndef KOMA_TEXT_FONT_H
#define KOMA_TEXT_FONT_H

#include "text/face.h"

#include <koma/text.h>

// The first four are the ids of the KM_FONT constants.
typedef enum Bundled {
    BUNDLED_REGULAR,
    BUNDLED_BOLD,
    BUNDLED_HEAVY,
    BUNDLED_ICONS,
    BUNDLED_EMOJI,
    BUNDLED_COUNT
} Bundled;

typedef struct Font {
    Face *face;
    KmFont fallback;
    // What is known of each code point, in pages of 256, as of `generation`.
    uint32_t generation;
    BUFFER(struct Letter *) pages;
} Font;

// Goes up whenever a font is freed, after which nothing that points to a face can be trusted.
extern uint32_t km__font_generation;

// Opens the face on first use. NULL if its file is missing.
Face *km__bundled_face(Bundled which);
// The default font in place of one that is not ok, and NULL if even that is missing.
Font *km__font(KmFont handle);
void km__forget_letters(Font *font);

// The first face in the font's chain that has the character, or NULL. With `as_emoji`, colour faces
// come first; without it, the bundled emoji come after the bundled text.
Face *km__face_for(const Font *font, uint32_t code, bool as_emoji);

#endif
