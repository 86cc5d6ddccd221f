// Emoji and icons as textures.
#include "base/exit.h"
#include "draw/texture.h"
#include "text/glyph_art.h"
#include "text/layout.h"

#include <SDL3/SDL_stdinc.h>

#include <string.h>

constexpr int LARGEST_ICON = 4096;
constexpr int FAILURE = -1;

// `what` is a glyph, or the hash of a failure's message. An emoji's `side` is 0.
typedef struct Made {
    uint32_t what;
    int side;
    KmTexture texture;
} Made;

typedef BUFFER(Made) Bucket;
static Bucket buckets[256];

static void release(void) {
    for (int i = 0; i < km_count(buckets); i++) BUFFER_FREE(buckets[i]);
}

// It is zero if it has not been made.
static KmTexture *find_made(uint32_t what, int side) {
    Bucket *bucket = &buckets[what % km_count(buckets)];
    for (int i = 0; i < bucket->count; i++)
        if (bucket->items[i].what == what && bucket->items[i].side == side)
            return &bucket->items[i].texture;
    km__on_exit(EXIT_CACHES, release);
    BUFFER_PUSH(*bucket, (Made){what, side, {0}});
    return &bucket->items[bucket->count - 1].texture;
}

// A mistake that is made in every frame gets one handle.
static KmTexture failure(const char *message) {
    KmTexture *texture = find_made(SDL_murmur3_32(message, strlen(message), 0), FAILURE);
    if (strcmp(km_error(*texture), message) != 0)
        texture->id = km_handle_failed(&km__texture_type, "%s", message);
    return *texture;
}

static uint8_t straightened(uint8_t value, uint8_t alpha) {
    return alpha ? (uint8_t)min_int((value * 255 + alpha / 2) / alpha, 255) : 0;
}

// With a `side`, the picture is the glyph's em square. With 0, it is the font's own picture.
static KmTexture make_texture(Face *face, unsigned glyph, int side) {
    Raster raster;
    if (!km__rasterize(face, glyph, (float)side, &raster)) raster = (Raster){};
    const int w = (int)raster.bitmap.width, h = (int)raster.bitmap.rows;
    const KmSize size = side ? (KmSize){side, side} : (KmSize){max_int(w, 1), max_int(h, 1)};
    int left = side ? (int)raster.corner.x : 0;
    int top = side ? (int)lroundf(raster.corner.y + face->ascent * (float)side) : 0;
    KmImage image = km_image(size.w, size.h);
    KmPixel *pixels = km_image_pixels(image);
    for (int y = max_int(-top, 0); pixels && y < min_int(h, size.h - top); y++)
        for (int x = max_int(-left, 0); x < min_int(w, size.w - left); x++) {
            KmPixel p = km__raster_pixel(&raster, x, y);
            pixels[(y + top) * size.w + x + left] = (KmPixel){
                straightened(p.r, p.a), straightened(p.g, p.a), straightened(p.b, p.a), p.a};
        }
    KmTexture texture = km_texture(image);
    km_free(image);
    return texture;
}

static KmTexture texture_of(const Glyph *glyph, int side) {
    KmTexture *texture = find_made(glyph->id, side);
    if (!km_ok(*texture)) *texture = make_texture(glyph->face, glyph->id, side);
    return *texture;
}

// The glyph that the text is, if it is just one of the given face.
static const Glyph *only_glyph(const char *utf8, KmFont font, const Face *face) {
    KmText text = {.utf8 = utf8, .size = 1, .font = font};
    Placed placed;
    if (!face || !km__place(&text, &placed)) return nullptr;
    const Glyph *found = nullptr;
    for (int i = 0; i < placed.layout->glyph_count; i++) {
        const Glyph *glyph = &placed.layout->glyphs[i];
        if (glyph->advance == 0) continue;
        if (found || glyph->face != face || !glyph->id) return nullptr;
        found = glyph;
    }
    return found;
}

KmTexture km_emoji(const char *utf8) {
    const Face *face = km__bundled_face(BUNDLED_EMOJI);
    if (!utf8) utf8 = "";
    const Glyph *glyph = only_glyph(utf8, KM_FONT_REGULAR, face);
    // A character such as © is text unless it is asked for as an emoji.
    if (!glyph) glyph = only_glyph(km_format("%.64s\xEF\xB8\x8F", utf8), KM_FONT_REGULAR, face);
    return glyph ? texture_of(glyph, 0) : failure(km_format("\"%.64s\" is not one emoji", utf8));
}

KmTexture km_icon_texture(const char *name, int side) {
    if (side < 1 || side > LARGEST_ICON)
        return failure(
            km_format("an icon's texture has 1 to %d pixels a side, not %d", LARGEST_ICON, side));
    const Glyph *glyph =
        only_glyph(km_icon_utf8(name), KM_FONT_ICONS, km__bundled_face(BUNDLED_ICONS));
    return glyph ? texture_of(glyph, side) : failure("the icon font is missing");
}
