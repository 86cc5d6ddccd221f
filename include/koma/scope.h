// The drawing state: transform, target, clip, blending and sampling.
#ifndef KM_SCOPE_H
#define KM_SCOPE_H

#include "verbs.h"

KM_BEGIN_C

// km_with(setters...) { } saves the state, runs the setters from left to right, and restores the
// state after the block. It nests. `break` and `continue` leave only the block, NOT a loop around
// it. A setter called on its own lasts to the end of the enclosing block, or else of the frame.
#define km_with(...) KM_DETAIL_WITH(KM_DETAIL_JOIN(km_scope_, __COUNTER__), __VA_ARGS__)

// Transforms. The one named last acts on the shape first.
void km_translate(KmVec2 offset);
void km_rotate(float angle);
void km_scale(float factor);
void km_stretch(KmVec2 factors);
// Slides x by amounts.x for each unit of y, and y by amounts.y for each unit of x.
void km_shear(KmVec2 amounts);
void km_transform(KmTransform transform);

// Draws into a canvas or an image, starting with no transform, clip or mask. An image needs no
// window, takes no shader, and has its pixels when the scope ends.
#define km_target(target) km_target_handle((target).id)
void km_target_handle(uint32_t id);

// Draws only within `rect`, rounded to whole pixels unless it is turned. Clips add up.
void km_clip(KmRect rect);
// Draws only where a shape covers, or as much as a sprite or text is opaque. Masks add up.
#define km_mask(...) km_mask_any(km_shape(__VA_ARGS__))
// Draws only where it does not.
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

KM_INLINE KmBlendEquation km_blend_equation(KmBlendFactor source, KmBlendOperation operation,
                                            KmBlendFactor target) {
    return KM_VALUE(KmBlendEquation, source, target, operation);
}
// Blends premultiplied colours by equations of your own. Edges are cut at half coverage.
void km_blend_custom(KmBlendEquation color, KmBlendEquation alpha);

// Multiplies every colour drawn, alpha included. Tints add up.
void km_tint(KmColor color);
// Adds `color`, times its alpha, to the red, green and blue of all that is drawn: a white flash.
// Each channel's total is kept within -1 to 1.
void km_brighten(KmColor color);

// KM_SMOOTH brings in mipmaps and anisotropic filtering wherever a texture is shrunk.
typedef enum KmFilter { KM_SMOOTH, KM_NEAREST } KmFilter;
// What a sprite shows where its `source` passes the texture's edge.
typedef enum KmWrap { KM_CLAMP, KM_REPEAT, KM_MIRROR } KmWrap;
void km_filter(KmFilter filter);
void km_wrap(KmWrap wrap);

// Sets every pixel of the current target, alpha included, whatever the clip.
void km_clear(KmColor color);

// The current target's size, centre and whole area, in logical pixels.
KmVec2 km_size(void);
KmVec2 km_center(void);
KmRect km_screen(void);
// From the coordinates that shapes are now given in to the target's logical pixels.
KmTransform km_current_transform(void);
// A point of the target, such as km_mouse(), in the coordinates that shapes are now given in.
KmVec2 km_to_local(KmVec2 point);
// In those coordinates, a rectangle around all that can be seen: what lies outside need not be
// drawn.
KmRect km_visible_rect(void);

// Counts for the last whole frame.
typedef struct KmFrameStats {
    int records; // one for each small shape, sprite or glyph that was in view
    int draw_calls;
    size_t bytes; // queued for the renderer
} KmFrameStats;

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
