// The two ways to draw a shape, a sprite or text.
#ifndef KM_VERBS_H
#define KM_VERBS_H

#include "shapes.h"
#include "text.h"
#include "texture.h"

// km_fill(shape, color, ...) paints the inside of a shape, or draws a sprite or text. The options
// are the fields of KmPaint. An open curve is filled as if a line closed it.
#define km_fill(shape, ...)                                              \
    (KM_DETAIL_NEEDS("km_fill needs a shape and a colour", __VA_ARGS__), \
     KM_DETAIL_PICK(fill, shape)(                                        \
         shape, KM_OPTIONS(KmPaint, .color = KM_DETAIL_ONLY(KmColor) __VA_ARGS__)))
// km_stroke(shape, width, color, ...) draws a shape's outline, or a line or curve. The stroke is
// centred on the outline, and its width scales with the transform.
#define km_stroke(shape, width, ...)                                                \
    (KM_DETAIL_NEEDS("km_stroke needs a shape, a width and a colour", __VA_ARGS__), \
     KM_DETAIL_PICK(stroke, shape)(                                                 \
         shape, width, KM_OPTIONS(KmPaint, .color = KM_DETAIL_ONLY(KmColor) __VA_ARGS__)))
// km_shape(shape) turns any shape into a KmShape, so that one array can hold different kinds.
#define km_shape(...) KM_DETAIL_PICK(shape, (__VA_ARGS__))(__VA_ARGS__)
// km_add_part(parts, shape) adds a part to your own shape, in the `parts` function of its
// KmShapeType.
#define km_add_part(parts, ...) km_parts_add(parts, km_shape(__VA_ARGS__))

#define KM_DETAIL_DRAWABLES(X) KM_DETAIL_ALL_BUT_SPRITES(X) X(KmSprite, sprite, -)
#define KM_DETAIL_ALL_BUT_SPRITES(X) \
    KM_DETAIL_SHAPES(X)              \
    X(KmWarp, warp, -)               \
    X(KmText, text, -)               \
    X(KmShape, any, -)

KM_BEGIN_C
// km_fill_circle, km_stroke_rect, km_fill_any (which takes a KmShape) and so on, for bindings.
#define KM_DETAIL_DECLARE_VERBS(Type, name, KIND)          \
    void km_fill_##name(Type shape, const KmPaint *paint); \
    void km_stroke_##name(Type shape, float width, const KmPaint *paint);
KM_DETAIL_ALL_BUT_SPRITES(KM_DETAIL_DECLARE_VERBS)
void km_stroke_sprite(KmSprite shape, float width, const KmPaint *paint);

// Copying a sprite to the stack would take as long as drawing it, so a simple one goes in
// registers. km_fill_sprite is also exported, for bindings.
void km_detail_fill_simple_sprite(uint32_t texture, float x, float y, float scale, float angle,
                                  const KmPaint *paint);
void km_detail_fill_any_sprite(const KmSprite *sprite, const KmPaint *paint);
KM_INLINE void km_fill_sprite(KmSprite s, const KmPaint *paint) {
    if (s.source.w != 0 || s.source.h != 0 || s.source.x != 0 || s.source.y != 0 ||
        s.anchor.x != 0 || s.anchor.y != 0 || s.stretch.x != 0 || s.stretch.y != 0 || s.flip_x ||
        s.flip_y)
        km_detail_fill_any_sprite(KM_OPTIONS(KmSprite, {s.texture.id}, {s.position.x, s.position.y},
                                             s.scale, s.angle, {s.anchor.x, s.anchor.y},
                                             {s.source.x, s.source.y, s.source.w, s.source.h},
                                             {s.stretch.x, s.stretch.y}, s.flip_x, s.flip_y),
                                  paint);
    else
        km_detail_fill_simple_sprite(s.texture.id, s.position.x, s.position.y, s.scale, s.angle,
                                     paint);
}
KM_END_C

#ifdef __cplusplus
#define KM_DETAIL_OVERLOADS(Type, name, KIND)                                                      \
    inline void km_detail_fill(Type shape, const KmPaint *paint) { km_fill_##name(shape, paint); } \
    inline void km_detail_stroke(Type shape, float width, const KmPaint *paint) {                  \
        km_stroke_##name(shape, width, paint);                                                     \
    }                                                                                              \
    inline KmShape km_detail_shape(Type shape) { return km_shape_##name(shape); }
KM_DETAIL_DRAWABLES(KM_DETAIL_OVERLOADS)
#define KM_DETAIL_PICK(verb, shape) km_detail_##verb
#else
#define KM_DETAIL_CASE_fill(Type, name, KIND) , Type : km_fill_##name
#define KM_DETAIL_CASE_stroke(Type, name, KIND) , Type : km_stroke_##name
#define KM_DETAIL_CASE_shape(Type, name, KIND) , Type : km_shape_##name
#define KM_DETAIL_PICK(verb, shape) _Generic((shape)KM_DETAIL_DRAWABLES(KM_DETAIL_CASE_##verb))
#endif

#endif
