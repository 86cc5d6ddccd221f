// Text, fonts, emoji and icons. Measuring needs no window.
//
// A "character" is what a reader sees as one: a letter with its accents, or a whole emoji sequence.
// An "offset" counts bytes of the UTF-8. Bytes that are not UTF-8 show as a replacement mark.
#ifndef KM_TEXT_H
#define KM_TEXT_H

#include "texture.h"

KM_BEGIN_C

// What a font lacks comes from the default font, the emoji, the icons and then the system's fonts.
// A font that is not ok draws as the default font.
typedef struct KmFont {
    uint32_t id;
} KmFont;

// The bundled fonts. They load when first used, and need no km_free. Zero is KM_FONT_REGULAR too.
#define KM_FONT_REGULAR KM_VALUE(KmFont, 1)
#define KM_FONT_BOLD KM_VALUE(KmFont, 2)
#define KM_FONT_HEAVY KM_VALUE(KmFont, 3)
#define KM_FONT_ICONS KM_VALUE(KmFont, 4)

typedef struct KmFontFile {
    const char *path; // TTF, OTF, TTC or OTC
    int index;        // which font of a collection
    float weight;     // of a variable font: 400 (also zero) is regular and 700 bold
    KmFont fallback;  // the next to try for a character that this font lacks
} KmFontFile;

// km_font_load(path, ...)
#define km_font_load(...) km_font_load_file(KM_OPTIONS(KmFontFile, .path = __VA_ARGS__))
KmFont km_font_load_file(const KmFontFile *file);

// KM_ALIGN_START is left, or right for a paragraph that reads from right to left.
enum { KM_ALIGN_START, KM_ALIGN_LEFT, KM_ALIGN_CENTER, KM_ALIGN_RIGHT, KM_ALIGN_JUSTIFY };

// The most bytes in one text.
#define KM_MAX_TEXT_BYTES (16 << 20)

// Filling draws the letters and stroking outlines them; to the other verbs it is its layout box.
// Colour emoji take only the alpha of a fill. C++ wants options in the order given here.
typedef struct KmText {
    const char *utf8;
    KmVec2 position;
    float size; // the em
    KmFont font;
    // The point of the box that lies on `position`, such as KM_TOP_LEFT. Zero is its centre.
    KmVec2 anchor;
    // The box's width, at which lines wrap. With zero, the box is as wide as its longest line.
    float width;
    // Limits on the box, which always keeps one line. Text that is cut short ends in an ellipsis.
    float height;
    int max_lines;
    int align;
    // Extra room between lines and between characters, as a fraction of `size`.
    float line_spacing, letter_spacing;
    // Set by km_text_part: one more than the number of characters shown, and the first of them.
    int detail_part_size, detail_part_first;
} KmText;

// km_text(utf8, position, size, ...)
#define km_text(string, at, ...) \
    KM_DETAIL_MAKE3(KmText, utf8, position, size, string, at, __VA_ARGS__)

// Only `count` characters from the `first`, each where it lies in the whole text, whose box a
// gradient still spans. For typewriters and waves.
KmText km_text_part(KmText text, int first, int count);

typedef struct KmTextMetrics {
    KmRect box;
    float longest_line;
    float line_height; // from one line to the next
    float baseline;    // the y of the first line's
    int lines;
    bool cut_short;
} KmTextMetrics;

// This and the functions below speak of the whole text, even when given a part of it.
KmTextMetrics km_text_metrics(KmText text);

typedef struct KmCharacter {
    KmRect box;     // as high as its line
    int start, end; // offsets
    int line;
    bool right_to_left;
} KmCharacter;

// The number of characters laid out, spaces and line ends included.
int km_text_length(KmText text);
// Characters count from 0 in reading order. One that does not exist is all zeros.
KmCharacter km_text_character(KmText text, int index);

typedef struct KmRects {
    KmRect *items;
    int count;
} KmRects;

// The caret before the character at `offset`, or at the end: a rectangle of no width.
KmRect km_text_caret(KmText text, int offset);
// The offset whose caret is nearest to `point`.
int km_text_offset_at(KmText text, KmVec2 point);
// Rectangles, in frame memory, that cover the characters between two offsets in either order.
KmRects km_text_selection(KmText text, int from, int to);

// Where a caret at `offset` goes, staying within the string. Words end after, and start before,
// any spaces and punctuation that were skipped.
int km_next_character(const char *utf8, int offset);
int km_previous_character(const char *utf8, int offset);
int km_next_word(const char *utf8, int offset);
int km_previous_word(const char *utf8, int offset);

// km_icon(name, position, size, ...): a Material Design icon such as "sail-boat", as a KmText in a
// square box. An unknown name is reported, and shows as a replacement mark.
#define km_icon(name, at, ...) km_icon_text(km_text(name, at, __VA_ARGS__))
KmText km_icon_text(KmText named);
// The icon as a character, to put among other text. The string lasts until exit.
const char *km_icon_utf8(const char *name);

// Asking again gives the same texture unless it was freed, so both can be called every frame.
// One emoji's picture, 136 by 128.
KmTexture km_emoji(const char *utf8);
// A white icon, `side` pixels square, up to 4096.
KmTexture km_icon_texture(const char *name, int side);

KmShape km_shape_text(KmText shape);

KM_END_C

#endif
