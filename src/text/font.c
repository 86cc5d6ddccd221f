#include "text/font.h"

#include "base/exit.h"
#include "base/file.h"
#include "base/handle.h"

constexpr int LARGEST_FONT_FILE = 512 << 20;
constexpr int FIRST_ICON = 0xF0000;

uint32_t km__font_generation;

static const char *const bundled_files[BUNDLED_COUNT] = {
    "Mplus1-Regular.otf", "Mplus1-Bold.otf", "Mplus1-Black.otf", "materialdesignicons-webfont.ttf",
    "NotoColorEmoji.ttf"};
static Font bundled[BUNDLED_COUNT];
static bool tried[BUNDLED_COUNT];

void km__forget_letters(Font *font) {
    for (int i = 0; i < font->pages.count; i++) free(font->pages.items[i]);
    BUFFER_FREE(font->pages);
    font->generation = km__font_generation;
}

static void close_font(Font *font) {
    km__font_generation++;
    km__forget_letters(font);
    km__face_close(font->face);
    font->face = nullptr;
}

static void close_bundled(void) {
    for (int i = 0; i < BUNDLED_COUNT; i++) close_font(&bundled[i]), tried[i] = false;
}

static void destroy_font(void *font) {
    close_font(font);
    free(font);
}

static const KmHandleType font_type = {"font", destroy_font};

// M PLUS leaves more room above its letters than below, so that centred text would look low. This
// puts the middle of a kanji, which is close to that of a capital, in the middle of the line.
static void center_in_line(Face *face) {
    const float middle = 0.38f, half = (face->ascent + face->descent) / 2;
    face->ascent = half + middle;
    face->descent = half - middle;
}

Face *km__bundled_face(Bundled which) {
    Font *font = &bundled[which];
    if (tried[which]) return font->face;
    tried[which] = true;
    km__on_exit(EXIT_CACHES, close_bundled);
    font->face = km__open_bundled_face(bundled_files[which]);
    if (!font->face || which > BUNDLED_HEAVY) return font->face;
    center_in_line(font->face);
    font->face->bold = which != BUNDLED_REGULAR;
    return font->face;
}

static bool is_bundled(KmFont font) { return font.id <= KM_FONT_ICONS.id; }

Font *km__font(KmFont handle) {
    if (!is_bundled(handle)) {
        Font *font = km__handle_get(&font_type, handle.id);
        if (font) return font;
    } else if (handle.id && km__bundled_face((Bundled)(handle.id - 1))) {
        return &bundled[handle.id - 1];
    }
    return km__bundled_face(BUNDLED_REGULAR) ? &bundled[BUNDLED_REGULAR] : nullptr;
}

KmFont km_font_load_file(const KmFontFile *file) {
    if (!file || !file->path)
        return (KmFont){km_handle_failed(&font_type, "cannot load a font: the path is NULL")};
    FileBytes read;
    Face *face = nullptr;
    // A user's file is copied, as rewriting a mapped one would crash the program.
    const char *cause = km__read_file(file->path, LARGEST_FONT_FILE, &read);
    if (!cause) {
        hb_blob_t *blob = hb_blob_create((const char *)read.bytes, (unsigned)read.size,
                                         HB_MEMORY_MODE_READONLY, read.bytes, free);
        if (hb_blob_get_length(blob) == read.size)
            face = km__face_open(blob, file->index, file->weight, &cause);
        else
            cause = CAUSE_NO_MEMORY;
    }
    if (!face)
        return (KmFont){
            km_handle_failed(&font_type, "cannot load font \"%s\": %s", file->path, cause)};
    Font *font = km__allocate(sizeof *font);
    font->face = face;
    if (is_bundled(file->fallback) || km__handle_get(&font_type, file->fallback.id))
        font->fallback = file->fallback;
    if (!font->fallback.id && face->bold) font->fallback = KM_FONT_BOLD;
    return (KmFont){km_handle_new(&font_type, font)};
}

// Every chain ends, as a fallback is older than the font that names it.
static const Font *next_in_chain(const Font *font) {
    return font == &bundled[BUNDLED_REGULAR] ? nullptr : km__font(font->fallback);
}

static Face *bundled_with(Bundled which, uint32_t code) {
    Face *face = km__bundled_face(which);
    return km__face_has(face, code) ? face : nullptr;
}

static Face *chain_face(const Font *font, uint32_t code, bool color_only) {
    for (; font; font = next_in_chain(font))
        if ((font->face->has_color || !color_only) && km__face_has(font->face, code))
            return font->face;
    return nullptr;
}

Face *km__face_for(const Font *font, uint32_t code, bool as_emoji) {
    Face *face = as_emoji ? chain_face(font, code, true) : nullptr;
    if (!face && as_emoji) face = bundled_with(BUNDLED_EMOJI, code);
    if (!face) face = chain_face(font, code, false);
    if (!face && code >= FIRST_ICON) face = bundled_with(BUNDLED_ICONS, code);
    if (!face) face = bundled_with(BUNDLED_EMOJI, code);
    return face ? face : km__system_face(code, font->face->bold);
}
