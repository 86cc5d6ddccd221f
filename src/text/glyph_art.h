// What a font holds for a glyph, and the pictures that are made from that.
#ifndef KOMA_TEXT_GLYPH_ART_H
#define KOMA_TEXT_GLYPH_ART_H

#include "draw/stamps.h"
#include "text/face.h"

#include <koma/shapes.h>

// In ems from the pen, y down. It is empty if the glyph has none, and lasts until the next call.
KmPath km__glyph_outline(Face *face, unsigned glyph);

typedef struct Raster {
    FT_Bitmap bitmap; // coverage or BGRA; it lasts until the face is used again
    KmVec2 corner;    // its top left, in its own pixels from the pen
    float em;         // in its own pixels
} Raster;

// A font of pictures gives its own size, whatever `em` is. False if there is nothing to draw.
bool km__rasterize(Face *face, unsigned glyph, float em, Raster *raster);
// Premultiplied; coverage is white.
KmPixel km__raster_pixel(const Raster *raster, int x, int y);

// These put a picture in the atlas, at `em` pixels to the em, and give its stamp in ems from the
// pen. The stamp of a blank glyph is all zeros. False if the picture is too large for the atlas.
// A bitmap is filtered to be shown at about half size. With a `sigma` above 0, in its own pixels,
// it is instead the glyph's blurred shadow.
bool km__make_bitmap(Face *face, unsigned glyph, float em, float sigma, Stamp *stamp);
bool km__make_field(Face *face, unsigned glyph, float em, Stamp *stamp);

// Reserves the cell of a picture whose top left is at `corner`, in its pixels from the pen.
static inline KmPixel *add_cell(KmVec2 corner, int w, int h, float em, Stamp *stamp, int *stride) {
    AtlasCell cell;
    KmPixel *pixels = km__atlas_add(w, h, &cell, stride);
    KmVec2 center = km_vec2((corner.x + (float)w / 2) / em, (corner.y + (float)h / 2) / em);
    *stamp = (Stamp){center, 1 / em, cell.x, cell.y, cell.w, cell.h};
    return pixels;
}

#endif
