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

// km_font_load(path, ...) loads a font from a TTF, OTF, TTC or OTC file.
#define km_font_load(...) km_font_load_file(KM_OPTIONS(KmFontFile, .path = __VA_ARGS__))
KmFont km_font_load_file(const KmFontFile *file);

// KM_ALIGN_START is left, or right for a paragraph that reads from right to left.
enum { KM_ALIGN_START, KM_ALIGN_LEFT, KM_ALIGN_CENTER, KM_ALIGN_RIGHT, KM_ALIGN_JUSTIFY };

// The most bytes in one text.
enum { KM_MAX_TEXT_BYTES = 16 << 20 };

// Filling draws the letters and stroking outlines them; to the other verbs it is its layout box.
// Colour emoji take only the alpha of a fill.
typedef struct KmText {
    const char *utf8;
    KmVec2 position;
    float size; // the em: about the height of a kanji, in pixels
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

// km_text(utf8, position, size, ...) makes text to draw with km_fill, centred on `position`. The
// string is not copied.
#define km_text(string, at, ...) \
    KM_DETAIL_MAKE3(KmText, utf8, position, size, string, at, __VA_ARGS__)

// Gives text that shows only `count` characters, as for a typewriter. They start at `first`, and
// stay where they are in the whole text, which a gradient still spans.
KmText km_text_part(KmText text, int first, int count);

typedef struct KmTextMetrics {
    KmRect box;
    float longest_line;
    float line_height; // from one line to the next
    float baseline;    // the y of the first line's
    int lines;
    bool cut_short;
} KmTextMetrics;

// Measures text: its box, its lines and its baseline. This and the calls below measure the whole
// text, even when given a km_text_part.
KmTextMetrics km_text_metrics(KmText text);

typedef struct KmCharacter {
    KmRect box;     // as high as its line
    int start, end; // offsets
    int line;
    bool right_to_left;
} KmCharacter;

// Gives the number of characters laid out, spaces and line ends included.
int km_text_length(KmText text);
// Gives the box, offsets and line of one character. They count from 0 in reading order, and one
// that does not exist is all zeros.
KmCharacter km_text_character(KmText text, int index);

typedef struct KmRects {
    KmRect *items;
    int count;
} KmRects;

// Gives the text cursor's place before the character at `offset`, as a rectangle of no width.
KmRect km_text_caret(KmText text, int offset);
// Gives the offset of the text cursor's place that is nearest to a point.
int km_text_offset_at(KmText text, KmVec2 point);
// Lists the rectangles that highlight the text between two offsets. Those may come in either order.
// The list is in frame memory.
KmRects km_text_selection(KmText text, int from, int to);

// These give the offset one character or word further on, or back, as arrow keys would. It stays
// within the string. A step by a word first skips any spaces and punctuation.
int km_next_character(const char *utf8, int offset);
int km_previous_character(const char *utf8, int offset);
int km_next_word(const char *utf8, int offset);
int km_previous_word(const char *utf8, int offset);

// km_icon(name, position, size, ...) makes text of one Material Design icon, such as "sail-boat".
// Its box is square. An unknown name logs a message, and shows as a replacement mark.
#define km_icon(name, at, ...) km_icon_text(km_text(name, at, __VA_ARGS__))
KmText km_icon_text(KmText named);
// Gives an icon as a string, to put among other text. The string lasts until the program ends.
const char *km_icon_utf8(const char *name);

// Gives the texture of one emoji, 136 by 128 pixels. Asking again gives the same texture unless it
// was freed, so it can be called every frame.
KmTexture km_emoji(const char *utf8);
// Gives a texture of a white icon, `side` pixels square. The side is at most 4096. Like km_emoji,
// it can be called every frame.
KmTexture km_icon_texture(const char *name, int side);

KmShape km_shape_text(KmText shape);

KM_END_C

#endif
