// Reading a game's title, and the fonts that it can need, from its source and its assets.
#include "tool.h"

constexpr int LARGEST_TEXT = 64 << 20;

// Just inside the quote of a string that follows these words, or NULL.
static const char *string_after(const char *source, const char *words) {
    const char *at = strstr(source, words);
    if (!at) return nullptr;
    at += strlen(words);
    at += strspn(at, " \t\r\n");
    return *at == '"' ? at + 1 : nullptr;
}

static bool find_title(const char *path, const SDL_PathInfo *, void *context) {
    const char **title = context, *source = read_text(path), *at = nullptr;
    if (strstr(source, "km_open(title")) at = string_after(source, "title[] =");
    if (!at) at = string_after(source, "km_open(");
    if (!at || *title) return true;
    char *to = km_frame_memory(strlen(at) + 1);
    for (*title = to; *at && *at != '"'; at++) {
        // Other escapes would take a compiler to read.
        if (*at == '\\' && !(*++at && strchr("\"\\?'", *at))) {
            *title = nullptr;
            break;
        }
        *to++ = *at;
    }
    return true;
}

const char *game_title(const Game *game) {
    const char *title = nullptr;
    walk_sources(game, find_title, &title);
    return title && *title ? title : game->name;
}

enum { REGULAR, BOLD, HEAVY, ICONS, EMOJI, FONT_COUNT };

static const struct {
    const char *file, *licence;
    const char *signs[12]; // words of a game that can need it
} fonts[FONT_COUNT] = {
    {"Mplus1-Regular.otf", "fonts-mplus", {nullptr}},
    // Headings of panels are bold, and so is what a user's bold font lacks.
    {"Mplus1-Bold.otf", "fonts-mplus", {"KM_FONT_BOLD", "km_font_load", "panel", "heading"}},
    {"Mplus1-Black.otf", "fonts-mplus", {"KM_FONT_HEAVY"}},
    {"materialdesignicons-webfont.ttf", "materialdesignicons", {"KM_FONT_ICONS", "icon", "\\U"}},
    // The last ones bring in text from the player.
    {"NotoColorEmoji.ttf",
     "fonts-noto-color-emoji",
     {"emoji", "\\U", "\\u", "\\xF0", "\\xf0", "km_typed", "km_composition", "km_text_field",
      "km_clipboard", "km_dropped"}},
};

// Latin, kana and kanji are in the default font. Anything else may be looked for among the emoji.
static bool is_plain(int code) {
    return code < 0x180 || (code >= 0x2010 && code <= 0x2026) || code == 0xFEFF ||
           (code >= 0x3000 && code <= 0x30FF) || (code >= 0x4E00 && code <= 0x9FFF) ||
           (code >= 0xFF00 && code <= 0xFFEF);
}

static bool note_needs(const char *path, const SDL_PathInfo *info, void *context) {
    bool *needed = context;
    size_t size = 0;
    bool may_be_text = info->type == SDL_PATHTYPE_FILE && info->size <= LARGEST_TEXT;
    char *text = may_be_text ? SDL_LoadFile(path, &size) : nullptr;
    if (text && strlen(text) == size) {
        for (int i = 0; i < FONT_COUNT; i++)
            for (const char *const *sign = fonts[i].signs; *sign; sign++)
                needed[i] |= strstr(text, *sign) != nullptr;
        const char *at = text;
        for (int code; (code = km_read_code_point(&at));)
            if (!is_plain(code)) needed[code >= 0xF0000 ? ICONS : EMOJI] = true;
    }
    SDL_free(text);
    return true;
}

void copy_fonts(const Game *game, const char *to, bool all) {
    bool needed[FONT_COUNT] = {[REGULAR] = true};
    walk_sources(game, note_needs, needed);
    walk(join(game->folder, "assets"), note_needs, needed);
    const char *from = installed(KOMA_DATA "/fonts");
    for (int i = 0; i < FONT_COUNT; i++) {
        if (!needed[i] && !all) continue;
        copy_file(join(from, fonts[i].file), km_format("%s/fonts/%s", to, fonts[i].file));
        const char *licence = km_format("%s-LICENSE.txt", fonts[i].licence);
        if (exists(join(from, licence)))
            copy_file(join(from, licence), km_format("%s/licenses/%s", to, licence));
        else
            say("add the licence of %s by hand: this installation lacks it", fonts[i].file);
    }
}
