// Textures, canvases, and the shapes that draw them.
#ifndef KM_TEXTURE_H
#define KM_TEXTURE_H

#include "image.h"
#include "shapes.h"

KM_BEGIN_C

// A picture to draw with. One that is not ok draws as a magenta and black chequer.
typedef struct KmTexture {
    uint32_t id;
} KmTexture;

// The longest side of a texture or canvas. Some graphics drivers allow less, and Koma then says so.
#define KM_MAX_TEXTURE_SIDE 16384

KmTexture km_texture_load(const char *path);
// A copy of the image.
KmTexture km_texture(KmImage image);
// Makes a texture, but not a canvas, a copy of the image again. Only the part that differs goes to
// the GPU, so it can be called in every frame. What was drawn before keeps the old picture.
void km_texture_update(KmTexture texture, KmImage image);
// A texture that can be a target. It starts transparent, and keeps its content between frames.
KmTexture km_canvas(int w, int h);
// A canvas of half floats: faint strokes add up smoothly, and colours can pass 1.
KmTexture km_float_canvas(int w, int h);

KmVec2 km_texture_size(KmTexture texture);
// A new image of the texture's pixels. For a canvas, this waits for the GPU.
KmImage km_texture_read(KmTexture texture);
// A new canvas with the texture's picture, resized to `w` by `h`.
KmTexture km_texture_resized(KmTexture texture, int w, int h);
// Replaces all of `canvas` with `texture`, resized to fit.
void km_canvas_update(KmTexture canvas, KmTexture texture);
// Blurs a canvas in place. `sigma` is in its pixels; the cost hardly depends on it.
void km_canvas_blur(KmTexture canvas, float sigma);

// Points of a box, for the `anchor` of sprites and text. Any other KmVec2 works too.
#define KM_TOP_LEFT KM_VALUE(KmVec2, -1, -1)
#define KM_TOP KM_VALUE(KmVec2, 0, -1)
#define KM_TOP_RIGHT KM_VALUE(KmVec2, 1, -1)
#define KM_LEFT KM_VALUE(KmVec2, -1, 0)
#define KM_CENTER KM_VALUE(KmVec2, 0, 0)
#define KM_RIGHT KM_VALUE(KmVec2, 1, 0)
#define KM_BOTTOM_LEFT KM_VALUE(KmVec2, -1, 1)
#define KM_BOTTOM KM_VALUE(KmVec2, 0, 1)
#define KM_BOTTOM_RIGHT KM_VALUE(KmVec2, 1, 1)

// A placed texture. Filling it tints it; to the other verbs it is its rectangle.
typedef struct KmSprite {
    KmTexture texture;
    KmVec2 position;
    float scale;
    float angle;
    // The point that lies on `position`, and that the sprite turns about. Zero is its centre.
    KmVec2 anchor;
    // The part of the texture to draw, in its pixels. All zeros is the whole of it.
    KmRect source;
    // Extra size on each axis: {0.2f, 0} is a fifth wider.
    KmVec2 stretch;
    // Mirror the picture within its rectangle.
    bool flip_x, flip_y;
} KmSprite;

// km_sprite(texture, position, scale, ...)
#define km_sprite(picture, at, ...) \
    KM_DETAIL_MAKE3(KmSprite, texture, position, scale, picture, at, __VA_ARGS__)
// The sprite that covers `rect` exactly.
KmSprite km_sprite_in(KmTexture texture, KmRect rect);

// A texture seen in perspective. A quad that is not convex draws nothing.
typedef struct KmWarp {
    KmTexture texture;
    KmQuad quad;
} KmWarp;

KM_INLINE KmWarp km_warp(KmTexture texture, KmQuad quad) { return KM_VALUE(KmWarp, texture, quad); }

KmShape km_shape_sprite(KmSprite shape);
KmShape km_shape_warp(KmWarp shape);

KM_END_C

#endif
