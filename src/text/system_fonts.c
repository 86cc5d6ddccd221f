// The end of the fallback chain. Linux has one through fontconfig, and Windows its own fonts.
#include "text/face.h"

#if defined(__linux__) && !defined(__ANDROID__)
#include "base/exit.h"

#include <fontconfig/fontconfig.h>

// The installed fonts, best first.
typedef struct Ranking {
    FcFontSet *fonts;
    struct Candidate {
        Face *face;
        bool tried;
    } *candidates;
} Ranking;

static FcConfig *config;
static Ranking rankings[2]; // regular and bold

static void release(void) {
    for (Ranking *ranking = rankings; ranking < rankings + km_count(rankings); ranking++) {
        if (!ranking->fonts) continue;
        for (int i = 0; i < ranking->fonts->nfont; i++) km__face_close(ranking->candidates[i].face);
        free(ranking->candidates);
        FcFontSetDestroy(ranking->fonts);
        *ranking = (Ranking){};
    }
    if (config) FcConfigDestroy(config);
    config = nullptr;
}

static bool rank(Ranking *ranking, bool bold) {
    km__on_exit(EXIT_CACHES, release);
    if (!config) config = FcInitLoadConfigAndFonts();
    if (!config) return false;
    FcPattern *wanted = FcNameParse((const FcChar8 *)(bold ? "sans-serif:bold" : "sans-serif"));
    if (!wanted) return false;
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    ranking->fonts = FcFontSort(config, wanted, FcFalse, nullptr, &result);
    FcPatternDestroy(wanted);
    if (!ranking->fonts) return false;
    ranking->candidates = km__allocate((size_t)ranking->fonts->nfont * sizeof(struct Candidate));
    return true;
}

static Face *open_font(const FcPattern *font, bool bold) {
    FcChar8 *path;
    int index = 0;
    const char *cause;
    if (FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch) return nullptr;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    // The high bits name an instance of a variable font, for which the weight stands in.
    return km__face_map((const char *)path, index & 0xFFFF, bold ? 700 : 0, &cause);
}

Face *km__system_face(uint32_t code, bool bold) {
    Ranking *ranking = &rankings[bold];
    if (!ranking->fonts && !rank(ranking, bold)) return nullptr;
    for (int i = 0; i < ranking->fonts->nfont; i++) {
        const FcPattern *font = ranking->fonts->fonts[i];
        FcCharSet *characters;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
            !FcCharSetHasChar(characters, code))
            continue;
        struct Candidate *candidate = &ranking->candidates[i];
        if (!candidate->tried) *candidate = (struct Candidate){open_font(font, bold), true};
        if (km__face_has(candidate->face, code)) return candidate->face;
    }
    return nullptr;
}
#elif defined(_WIN32)
#include "base/exit.h"

#include <SDL3/SDL_stdinc.h>

// What Windows 10 and 11 come with, regular and bold. Japanese forms of kanji are preferred.
static const char *const names[][2] = {
    {"segoeui.ttf", "segoeuib.ttf"},  // European scripts, Arabic, Hebrew
    {"YuGothM.ttc", "YuGothB.ttc"},   // Japanese
    {"msyh.ttc", "msyhbd.ttc"},       // Simplified Chinese
    {"msjh.ttc", "msjhbd.ttc"},       // Traditional Chinese
    {"malgun.ttf", "malgunbd.ttf"},   // Korean
    {"LeelawUI.ttf", "LeelaUIb.ttf"}, // Thai, Lao, Khmer
    {"Nirmala.ttf", "NirmalaB.ttf"},  // the scripts of India
    {"Nirmala.ttc", "Nirmala.ttc"},   // the same, since Windows 11 24H2
    {"seguisym.ttf", "seguisym.ttf"}, // symbols
    {"ebrima.ttf", "ebrimabd.ttf"},   // the scripts of Africa
    {"gadugi.ttf", "gadugib.ttf"},    // those of America
    {"mmrtext.ttf", "mmrtextb.ttf"},  // Myanmar
    {"himalaya.ttf", "himalaya.ttf"}, // Tibetan
    {"seguihis.ttf", "seguihis.ttf"}, // historic scripts
    {"simsunb.ttf", "simsunb.ttf"},   // rare ideographs
    {"seguiemj.ttf", "seguiemj.ttf"}, // emoji
    {"arial.ttf", "arialbd.ttf"}};

static Face *faces[km_count(names)][2];
static int tried[2];

static void release(void) {
    for (int bold = 0; bold < 2; bold++)
        while (tried[bold]) km__face_close(faces[--tried[bold]][bold]);
}

Face *km__system_face(uint32_t code, bool bold) {
    const char *windows = SDL_getenv("SystemRoot"), *cause;
    km__on_exit(EXIT_CACHES, release);
    for (int i = 0; windows && i < km_count(names); i++) {
        if (i == tried[bold])
            faces[tried[bold]++][bold] =
                km__face_map(km_format("%s\\Fonts\\%s", windows, names[i][bold]), 0, 0, &cause);
        if (km__face_has(faces[i][bold], code)) return faces[i][bold];
    }
    return nullptr;
}
#else
Face *km__system_face(uint32_t code, bool bold) {
    (void)code, (void)bold;
    return nullptr;
}
#endif
