// Textures are pictures to draw, and canvases are textures to draw into.
#ifndef KM_TEXTURE_H
#define KM_TEXTURE_H

#include "image.h"
#include "shapes.h"

KM_BEGIN_C

// One that is not ok draws as magenta and black squares.
typedef struct KmTexture {
    uint32_t id;
} KmTexture;

// The longest side of a texture or canvas. Some graphics drivers allow less, and Koma then says so.
enum { KM_MAX_TEXTURE_SIDE = 16384 };

// Loads a picture to draw, from any file that km_image_load takes.
KmTexture km_texture_load(const char *path);
// Makes a texture from a copy of an image.
KmTexture km_texture(KmImage image);
// Copies an image into a texture again, after the image has changed. Only what differs goes to the
// GPU, so it can be called every frame. What was drawn before keeps the old picture. The texture
// cannot be a canvas.
void km_texture_update(KmTexture texture, KmImage image);
// Makes a texture to draw into, with km_target. It starts transparent, and keeps its content
// between frames.
KmTexture km_canvas(int w, int h);
// Makes a canvas with finer colours, for trails and glow. It holds half floats, so faint strokes
// add up smoothly, and colours can pass 1.
KmTexture km_float_canvas(int w, int h);

// Gives a texture's width and height in pixels.
KmVec2 km_texture_size(KmTexture texture);
// Makes a new image from a texture's pixels. For a canvas, this waits for the GPU.
KmImage km_texture_read(KmTexture texture);
// Makes a new canvas with a texture's picture, scaled to `w` by `h`.
KmTexture km_texture_resized(KmTexture texture, int w, int h);
// Replaces all of a canvas with a texture, scaled to fit.
void km_canvas_update(KmTexture canvas, KmTexture texture);
// Blurs a canvas in place. `sigma` is the Gaussian's width in its pixels; a wide blur is no slower.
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

// km_sprite(texture, position, scale, ...) places a texture, centred on `position`, for km_fill.
// Filling with KM_WHITE keeps its colours.
#define km_sprite(picture, at, ...) \
    KM_DETAIL_MAKE3(KmSprite, texture, position, scale, picture, at, __VA_ARGS__)
// Makes a sprite that is stretched to cover a rectangle.
KmSprite km_sprite_in(KmTexture texture, KmRect rect);

typedef struct KmWarp {
    KmTexture texture;
    KmQuad quad;
} KmWarp;

// Places a texture on any four corners, in perspective. A quad that is not convex draws nothing.
KM_INLINE KmWarp km_warp(KmTexture texture, KmQuad quad) { return KM_VALUE(KmWarp, texture, quad); }

KmShape km_shape_sprite(KmSprite shape);
KmShape km_shape_warp(KmWarp shape);

KM_END_C

#endif
