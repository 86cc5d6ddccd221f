// The font files that the tests of text use. scripts/setup.sh installs the system's.
#ifndef KOMA_TESTS_TEXT_FONTS_H
#define KOMA_TESTS_TEXT_FONTS_H

#include "support/test.h"
#include "text/layout.h"

#include <unistd.h>

#define BUNDLED_FONT(name) KOMA_BUILD_DIR "/fonts/" name
#define MPLUS BUNDLED_FONT("Mplus1-Regular.otf")
#define DEJAVU "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
#define DEJAVU_BOLD "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf"
#define LOMA "/usr/share/fonts/opentype/tlwg/Loma.otf"
#define LOHIT "/usr/share/fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf"
#define MICRO_HEI "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"

// The path of a system font, or else the test is skipped.
static inline const char *installed(const char *path) {
    if (access(path, R_OK) == 0) return path;
    print_message("%s is missing; `scripts/setup.sh test` installs it\n", path);
    skip();
    return nullptr;
}

// Text with its top left at the origin.
#define text_at_origin(utf8, ...) km_text(utf8, km_vec2(0, 0), __VA_ARGS__, .anchor = KM_TOP_LEFT)

static inline const Layout *layout_of(KmText text) {
    Placed placed;
    assert_true(km__place(&text, &placed));
    return placed.layout;
}

static inline int missing_glyphs(KmText text) {
    const Layout *layout = layout_of(text);
    int missing = 0;
    for (int i = 0; i < layout->glyph_count; i++) missing += !layout->glyphs[i].id;
    return missing;
}

// In frame memory: `count` of the pieces, picked at random.
static inline const char *random_text(const char *const *pieces, int kinds, int count) {
    char *text = km_frame_memory(32 * (size_t)count + 1), *end = text;
    while (count--) end = stpcpy(end, pieces[km_random_int(0, kinds - 1)]);
    return text;
}

#endif
