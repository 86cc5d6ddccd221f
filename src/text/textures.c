// Emoji and icons as textures.
#include "base/exit.h"
#include "draw/texture.h"
#include "text/glyph_art.h"
#include "text/layout.h"

enum { LARGEST_ICON = 4096, MISSING_SIDE = 128 };

typedef struct Made {
    const Face *face;
    unsigned glyph;
    int side;
    KmTexture texture;
} Made;

static BUFFER(Made) made;

static void release(void) { BUFFER_FREE(made); }

static uint8_t straightened(uint8_t value, uint8_t alpha) {
    return alpha ? (uint8_t)min_int((value * 255 + alpha / 2) / alpha, 255) : 0;
}

// With a `side`, the picture is the glyph's em square. With 0, it is the font's own picture.
static KmTexture make_texture(Face *face, unsigned glyph, int side) {
    Raster raster;
    if (!km__rasterize(face, glyph, (float)side, &raster)) raster = (Raster){0};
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
    km__on_exit(EXIT_CACHES, release);
    Made *entry = made.items, *end = entry + made.count;
    while (entry < end &&
           (entry->face != glyph->face || entry->glyph != glyph->id || entry->side != side))
        entry++;
    if (entry == end) {
        BUFFER_PUSH(made, (Made){glyph->face, glyph->id, side, {0}});
        entry = &made.items[made.count - 1];
    }
    if (!km_ok(entry->texture)) entry->texture = make_texture(glyph->face, glyph->id, side);
    return entry->texture;
}

// The glyph that the text is, if it is just one of the given face.
static const Glyph *only_glyph(const char *utf8, KmFont font, const Face *face) {
    KmText text = {.utf8 = utf8, .size = 1, .font = font};
    Placed placed;
    if (!face || !km__place(&text, &placed)) return NULL;
    const Glyph *found = NULL;
    for (int i = 0; i < placed.layout->glyph_count; i++) {
        const Glyph *glyph = &placed.layout->glyphs[i];
        if (glyph->advance == 0) continue;
        if (found || glyph->face != face || !glyph->id) return NULL;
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
    if (glyph) return texture_of(glyph, 0);
    return (KmTexture){km__handle_failed(&km__texture_type, "\"%.64s\" is not one emoji", utf8)};
}

KmTexture km_icon_texture(const char *name, int side) {
    if (side < 1 || side > LARGEST_ICON)
        return (KmTexture){km__handle_failed(
            &km__texture_type, "an icon's texture cannot be %d pixels wide; the limit is %d", side,
            LARGEST_ICON)};
    const Glyph *glyph =
        only_glyph(km_icon_utf8(name), KM_FONT_ICONS, km__bundled_face(BUNDLED_ICONS));
    return glyph ? texture_of(glyph, side) : (KmTexture){0};
}
