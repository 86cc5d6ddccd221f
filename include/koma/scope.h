// The drawing state: transform, target, clip, blending and sampling.
#ifndef KM_SCOPE_H
#define KM_SCOPE_H

#include "verbs.h"

KM_BEGIN_C

// km_with(setters...) { } changes the drawing state for one block, and restores it afterwards. The
// setters run from left to right, and blocks nest. `break` and `continue` leave only the block, NOT
// a loop around it. A setter called on its own lasts to the end of the block, or else of the frame.
#define km_with(...) KM_DETAIL_WITH(KM_DETAIL_JOIN(km_scope_, __COUNTER__), __VA_ARGS__)

// Moves what is drawn by `offset`. Of several transforms, the one named last acts on the shape
// first.
void km_translate(KmVec2 offset);
// Turns what is drawn clockwise about (0, 0).
void km_rotate(float angle);
// Makes what is drawn larger or smaller, about (0, 0).
void km_scale(float factor);
// Scales x and y by separate factors. A negative factor mirrors.
void km_stretch(KmVec2 factors);
// Slants what is drawn. It slides x by amounts.x for each unit of y, and y by amounts.y for each
// unit of x.
void km_shear(KmVec2 amounts);
// Applies any transform, on top of the current one.
void km_transform(KmTransform transform);

// Draws into a canvas or an image, and not into the window. It starts with no transform, clip or
// mask. An image needs no window, takes no shader, and has its pixels when the block ends.
#define km_target(target) km_target_handle((target).id)
void km_target_handle(uint32_t id);

// Draws only inside a rectangle. That is rounded to whole pixels unless it is turned. With several
// clips, only what is inside all of them shows.
void km_clip(KmRect rect);
// km_mask(shape) draws only inside a shape. A sprite or text masks by its alpha. With several
// masks, only what passes all of them shows.
#define km_mask(...) km_mask_any(km_shape(__VA_ARGS__))
// km_mask_out(shape) draws only outside a shape.
#define km_mask_out(...) km_mask_out_any(km_shape(__VA_ARGS__))
void km_mask_any(KmShape shape);
void km_mask_out_any(KmShape shape);

typedef enum KmBlend {
    KM_BLEND_NORMAL,
    KM_BLEND_ADD,
    KM_BLEND_MULTIPLY, // leaves the target's alpha as it is
    KM_BLEND_SCREEN,
    KM_BLEND_ERASE,  // takes away as much as the colour's alpha
    KM_BLEND_REPLACE // sets colour and alpha
} KmBlend;

// Chooses how new colours mix with those already drawn.
void km_blend(KmBlend mode);

typedef enum KmBlendFactor {
    KM_ZERO,
    KM_ONE,
    KM_SOURCE_COLOR,
    KM_ONE_MINUS_SOURCE_COLOR,
    KM_SOURCE_ALPHA,
    KM_ONE_MINUS_SOURCE_ALPHA,
    KM_TARGET_COLOR,
    KM_ONE_MINUS_TARGET_COLOR,
    KM_TARGET_ALPHA,
    KM_ONE_MINUS_TARGET_ALPHA
} KmBlendFactor;

// KM_OP_MIN and KM_OP_MAX ignore the factors.
typedef enum KmBlendOperation {
    KM_OP_ADD,
    KM_OP_SOURCE_MINUS_TARGET,
    KM_OP_TARGET_MINUS_SOURCE,
    KM_OP_MIN,
    KM_OP_MAX
} KmBlendOperation;

typedef struct KmBlendEquation {
    KmBlendFactor source, target;
    KmBlendOperation operation;
} KmBlendEquation;

// Makes an equation for km_blend_custom: the new and the old colour, each times a factor, combined.
KM_INLINE KmBlendEquation km_blend_equation(KmBlendFactor source, KmBlendOperation operation,
                                            KmBlendFactor target) {
    return KM_VALUE(KmBlendEquation, source, target, operation);
}
// Mixes colours by equations of your own. The colours are premultiplied by their alpha. Edges are
// cut at half coverage, with no antialiasing.
void km_blend_custom(KmBlendEquation color, KmBlendEquation alpha);

// Multiplies every colour that is drawn, alpha included. Several tints multiply together.
void km_tint(KmColor color);
// Adds a colour to all that is drawn, as for a white flash. It adds red, green and blue times the
// colour's alpha, and keeps each total within -1 to 1.
void km_brighten(KmColor color);

// KM_SMOOTH brings in mipmaps and anisotropic filtering wherever a texture is shrunk.
typedef enum KmFilter { KM_SMOOTH, KM_NEAREST } KmFilter;
// What a sprite shows where its `source` passes the texture's edge.
typedef enum KmWrap { KM_CLAMP, KM_REPEAT, KM_MIRROR } KmWrap;
// Chooses smooth or blocky pixels for scaled textures.
void km_filter(KmFilter filter);
// Chooses whether textures repeat past their edges.
void km_wrap(KmWrap wrap);

// Sets every pixel of the current target to a colour. It sets alpha too, and ignores the clip.
void km_clear(KmColor color);

// Gives the width and height of the window, or of the current target.
KmVec2 km_size(void);
// Gives the middle of the window, or of the current target.
KmVec2 km_center(void);
// Gives the whole window, or the current target, as a rectangle.
KmRect km_screen(void);
// Gives all the current transforms as one. It leads from shapes' coordinates to the target's.
KmTransform km_current_transform(void);
// Undoes the current transform for a point such as km_mouse(), to compare it with shapes.
KmVec2 km_to_local(KmVec2 point);
// Gives a rectangle around all that can be seen, in shapes' coordinates. What lies outside it need
// not be drawn.
KmRect km_visible_rect(void);

typedef struct KmFrameStats {
    int records; // one for each small shape, sprite or glyph that was in view
    int draw_calls;
    size_t bytes; // queued for the renderer
} KmFrameStats;

// Counts the shapes and draw calls of the last whole frame.
KmFrameStats km_frame_stats(void);

// What km_with is made of, for bindings. `file` must last until the scope ends.
typedef struct KmScope {
    int depth; // 0 once it has ended
    bool entered;
} KmScope;

KmScope km_scope_begin(const char *file, int line);
void km_scope_end(KmScope *scope);

#ifdef __GNUC__
#define KM_DETAIL_CLEANUP __attribute__((cleanup(km_detail_scope_cleanup)))
#else
#define KM_DETAIL_CLEANUP
#endif

KM_INLINE void km_detail_scope_cleanup(KmScope *scope) {
    if (scope->depth) km_scope_end(scope);
}

#define KM_DETAIL_WITH(scope, ...)                                                          \
    for (KM_DETAIL_CLEANUP KmScope scope = km_scope_begin(__FILE__, __LINE__); scope.depth; \
         km_scope_end(&scope))                                                              \
        for (__VA_ARGS__; !scope.entered; scope.entered = true)

KM_END_C

#endif
