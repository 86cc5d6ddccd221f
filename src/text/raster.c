// Glyphs as FreeType paints them.
#include "text/glyph_art.h"

// No real glyph reaches this many ems. A damaged one could ask for gigabytes.
constexpr int LARGEST_GLYPH = 16;

static bool select_largest_strike(FT_Face ft, float *em) {
    int best = 0;
    for (int i = 1; i < ft->num_fixed_sizes; i++)
        if (ft->available_sizes[i].y_ppem > ft->available_sizes[best].y_ppem) best = i;
    *em = (float)ft->available_sizes[best].y_ppem / 64;
    return *em >= 1 && !FT_Select_Size(ft, best);
}

bool km__rasterize(Face *face, unsigned glyph, float em, Raster *raster) {
    FT_Face ft = face->ft;
    FT_Int32 flags = FT_LOAD_NO_HINTING | (face->has_color ? FT_LOAD_COLOR : 0);
    if (face->has_color && FT_HAS_FIXED_SIZES(ft)) {
        if (!select_largest_strike(ft, &em)) return false;
    } else {
        FT_F26Dot6 size = lroundf(em * 64);
        em = (float)size / 64;
        flags |= FT_LOAD_NO_BITMAP;
        if (FT_Set_Char_Size(ft, 0, size, 72, 72)) return false;
    }
    FT_GlyphSlot slot = ft->glyph;
    FT_Pos limit = (FT_Pos)(em * 64 * LARGEST_GLYPH);
    if (FT_Load_Glyph(ft, glyph, flags) || slot->metrics.width > limit ||
        slot->metrics.height > limit || FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL))
        return false;
    *raster =
        (Raster){slot->bitmap, km_vec2((float)slot->bitmap_left, (float)-slot->bitmap_top), em};
    return slot->bitmap.width && slot->bitmap.rows &&
           (slot->bitmap.pixel_mode == FT_PIXEL_MODE_GRAY ||
            slot->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA);
}

KmPixel km__raster_pixel(const Raster *raster, int x, int y) {
    const uint8_t *row = raster->bitmap.buffer + (ptrdiff_t)y * raster->bitmap.pitch;
    if (raster->bitmap.pixel_mode == FT_PIXEL_MODE_GRAY)
        return (KmPixel){row[x], row[x], row[x], row[x]};
    return (KmPixel){row[4 * x + 2], row[4 * x + 1], row[4 * x], row[4 * x + 3]};
}
