#include "draw/blur.h"
#include "draw/paint.h"
#include "draw/pass.h"
#include "draw/picture_cache.h"
#include "draw/surface.h"

#include <string.h>

// Below this size, bilinear sampling starts to skip texels.
constexpr float SHRUNK = 0.5f;

// A sprite with its options worked in.
typedef struct Placed {
    KmRect source;
    KmVec2 center, scale, half; // a negative scale and half size mirror it
    float angle;
} Placed;

ALWAYS_INLINE Placed placed(const KmSprite *sprite, KmVec2 texture_size) {
    KmRect source = sprite->source;
    if (source.x == 0 && source.y == 0 && source.w == 0 && source.h == 0)
        source = km_rect(0, 0, texture_size.x, texture_size.y);
    KmVec2 scale = {sprite->scale * (1 + sprite->stretch.x),
                    sprite->scale * (1 + sprite->stretch.y)};
    if (UNLIKELY(source.w < 0 || source.h < 0)) {
        scale = km_vec2(copysignf(1, source.w) * scale.x, copysignf(1, source.h) * scale.y);
        source = km_transform_rect(KM_IDENTITY, source);
    }
    Placed at = {source,
                 sprite->position,
                 scale,
                 {source.w * scale.x / 2, source.h * scale.y / 2},
                 km__small_angle(sprite->angle)};
    // A source that is not finite spoils the whole sprite, for every verb.
    at.center.x += (source.x + source.y) * 0;
    if (sprite->anchor.x != 0 || sprite->anchor.y != 0) {
        KmVec2 offset = {sprite->anchor.x * at.half.x, sprite->anchor.y * at.half.y};
        KmVec2 way = at.angle == 0 ? km_vec2(1, 0) : km_polar(1, at.angle);
        at.center = km_sub(at.center, km_vec2(offset.x * way.x - offset.y * way.y,
                                              offset.x * way.y + offset.y * way.x));
    }
    if (sprite->flip_x) at.scale.x = -at.scale.x, at.half.x = -at.half.x;
    if (sprite->flip_y) at.scale.y = -at.scale.y, at.half.y = -at.half.y;
    return at;
}

static KmTransform frame_of(const Placed *at) {
    KmVec2 way = km_polar(2, at->angle);
    KmVec2 x = km_mul(way, fabsf(at->half.x)),
           y = km_mul(km_vec2(-way.y, way.x), fabsf(at->half.y));
    return (KmTransform){x, y, km_sub(at->center, km_mul(km_add(x, y), 0.5f))};
}

// Whether `source` is whole pixels, and which.
ALWAYS_INLINE bool is_whole(KmRect source, PixelBox *box) {
    *box = (PixelBox){(int)source.x, (int)source.y, (int)(source.x + source.w),
                      (int)(source.y + source.h)};
    KmRect whole = box_as_rect(*box);
    return whole.x == source.x && whole.y == source.y && whole.w == source.w && whole.h == source.h;
}

static int halvings(float scale) {
    int count = 0;
    for (; scale < SHRUNK && count < 14; scale *= 2) count++;
    return count;
}

// Moves the source into the atlas if it can go there. `scale` is in pixels for a texel.
ALWAYS_INLINE bool moved_to_atlas(Texture *texture, Placed *at, KmVec2 scale, bool shrunk) {
    KmRect *source = &at->source;
    if (!texture->surface->pixels || km__writer.recording || km__setting.shader ||
        km__setting.wrap != KM_CLAMP || source->x < 0 || source->y < 0 ||
        source->x + source->w > texture->size.x || source->y + source->h > texture->size.y)
        return false;
    bool cached = texture->cell.epoch && texture->cell.epoch == km__live_atlas.epoch;
    if (!shrunk && (cached || km__cache_texture(texture))) {
        source->x += texture->cell.x;
        source->y += texture->cell.y;
        return true;
    }
    // A frame of a large sheet goes by itself, unless the sheet is being drawn from already.
    PixelBox part;
    if ((!shrunk && km__writer.sampling.texture == texture->surface) || !is_whole(*source, &part))
        return false;
    const AtlasCell *cell = km__cache_part(texture, part, shrunk ? halvings(scale.x) : 0,
                                           shrunk ? halvings(scale.y) : 0);
    if (!cell) return false;
    *source = km_rect(cell->x, cell->y, cell->w, cell->h);
    if (shrunk) at->scale = km_vec2(2 * at->half.x / source->w, 2 * at->half.y / source->h);
    return true;
}

ALWAYS_INLINE Record stamp(KmVec2 center, float scale, float angle, int x, int y, int w, int h) {
    return (Record){center.x,
                    center.y,
                    {scale},
                    {angle},
                    {.bits = (uint32_t)(x | y << 16)},
                    {.bits = (uint32_t)(w | h << 16)},
                    .header = RECORD_STAMP};
}

ALWAYS_INLINE void add_picture(const Placed *at, const KmPaint *paint) {
    const Writer *writer = &km__writer;
    Marks marks = {packed_color(&paint->color, &writer->byte_tint), writer->header, 0};
    if (UNLIKELY(paint->hard || km__needs_frame(paint)))
        marks = km__marks(paint, &(PaintFrame){.from_box = frame_of(at)}, 0);
    marks.features |= writer->picture_features | (at->angle != 0 ? USES_TURNED : 0);

    KmRect source = at->source;
    PixelBox cell;
    Record record;
    if (at->scale.x == at->scale.y && source.x >= 0 && source.y >= 0 &&
        max_float(source.x + source.w, source.y + source.h) < INT16_MAX &&
        is_whole(source, &cell)) {
        record = stamp(at->center, at->scale.x, at->angle, cell.x0, cell.y0, cell.x1 - cell.x0,
                       cell.y1 - cell.y0);
    } else {
        Extra *extra = nullptr;
        uint32_t index = km__add_extras(1, &extra);
        *extra = (Extra){{{source.x}, {source.y}, {source.w}, {source.h}}};
        record = (Record){at->center.x, at->center.y,    {at->half.x},           {at->half.y},
                          {at->angle},  {.bits = index}, .header = RECORD_SPRITE};
    }
    marks.features |= 1U << record.header;
    record.color = marks.color;
    record.header |= marks.header;
    *km__add_record(marks.features) = record;
}

void km_detail_fill_any_sprite(const KmSprite *sprite, const KmPaint *paint) {
    Texture *texture = km__texture(sprite->texture);
    if (!km__ready_to_paint(paint)) return;
    Placed at = placed(sprite, texture->size);
    const Writer *writer = &km__writer;
    float reach = (fabsf(at.half.x) + fabsf(at.half.y)) * writer->reach_scale;
    if (UNLIKELY((reach + at.center.x + at.center.y + at.angle) * 0 != 0)) {
        km__report_not_finite("a sprite");
        return;
    }
    if (UNLIKELY(paint->blur > 0)) {
        KmShape shape = km_shape_sprite(*sprite);
        km__draw_blurred(&shape, 0, km_transform_rect(frame_of(&at), km_rect(0, 0, 1, 1)), paint);
        return;
    }
    if (!km__in_view(at.center, reach) || at.half.x * at.half.y == 0) return;

    KmVec2 axes = writer->axis_scales;
    if (at.angle != 0) axes.x = axes.y = writer->least_scale;
    KmVec2 scale = {fabsf(at.scale.x) * axes.x, fabsf(at.scale.y) * axes.y};
    KmFilter filter = km__setting.filter;
    bool shrunk =
        filter == KM_SMOOTH && (min_float(scale.x, scale.y) < SHRUNK || writer->recording);
    Surface *copy = nullptr;
    if (moved_to_atlas(texture, &at, scale, shrunk)) {
        km__sample(km__live_atlas.surface, filter, KM_CLAMP, false);
    } else {
        if (UNLIKELY(texture->surface == writer->mode.target)) copy = km__copy_of(texture->surface);
        km__sample(copy ? copy : texture->surface, filter, km__setting.wrap, shrunk);
    }

    bool alone = reach >= 2 * BIG_REACH;
    if (alone) km__close_block();
    if (km__ready()) add_picture(&at, paint);
    // Until the state or the sampling changes, simple sprites can skip all of the above.
    if (writer->sampling.texture == km__live_atlas.surface) {
        km__writer.sprite_epoch = km__live_atlas.epoch;
        km__writer.border_slack =
            filter == KM_SMOOTH && writer->mode.blending.edge == EDGE_SCALES ? 0.2f : 0;
    }
    if (alone) km__close_block();
    if (copy) km__surface_release(copy);
}

// For a whole texture that is in the atlas already.
ALWAYS_INLINE bool added_quickly(const Texture *texture, KmVec2 position, float scale, float angle,
                                 const KmPaint *paint) {
    Writer *writer = &km__writer;
    if (UNLIKELY(!texture || !paint || !km__is_plain(paint) || writer->next == writer->end ||
                 texture->cell.epoch != writer->sprite_epoch))
        return false;
    float reach = texture->reach * scale * writer->reach_scale,
          pixels = scale * writer->least_scale;
    if (UNLIKELY(!(reach < writer->quick_reach && fabsf(angle) < 100 && pixels >= SHRUNK)))
        return false;
    if (!km__in_view(position, reach)) return (position.x + position.y) * 0 == 0;

    uint32_t features = writer->picture_features | (angle != 0 ? USES_TURNED : 0), cell[2];
    memcpy(cell, &texture->cell.x, sizeof cell);
    // Near its own size, sampling into the cell's empty border smooths a turned edge for free.
    bool bordered = (features & (USES_TURNED | USES_SKEW)) == USES_TURNED &&
                    fabsf(pixels - 1) < writer->border_slack;
    Record *record = writer->next++;
    writer->block_features |= features | (bordered ? USES_GLYPH : USES_STAMP);
    record->x = position.x;
    record->y = position.y;
    record->a.number = scale;
    record->b.number = angle;
    record->c.bits = bordered ? cell[0] - 0x10001 : cell[0];
    record->d.bits = bordered ? cell[1] + 0x20002 : cell[1];
    record->color = packed_color(&paint->color, &writer->byte_tint);
    record->header = writer->header | (bordered ? RECORD_GLYPH : RECORD_STAMP);
    return true;
}

NEVER_INLINE static void fill_slowly(KmTexture texture, KmVec2 position, float scale, float angle,
                                     const KmPaint *paint) {
    // Often only a new block or a new transform was lacking.
    if (km__ready() && km__writer.next == km__writer.end) km__next_block();
    if (!added_quickly(km__handle_peek(&km__texture_type, texture.id), position, scale, angle,
                       paint))
        km_detail_fill_any_sprite(&km_sprite(texture, position, scale, .angle = angle), paint);
}

void km_detail_fill_simple_sprite(uint32_t texture, float x, float y, float scale, float angle,
                                  const KmPaint *paint) {
    if (!added_quickly(km__handle_peek(&km__texture_type, texture), km_vec2(x, y), scale, angle,
                       paint))
        fill_slowly((KmTexture){texture}, km_vec2(x, y), scale, angle, paint);
}

KmSprite km_sprite_in(KmTexture texture, KmRect rect) {
    KmVec2 size = km_texture_size(texture), scale = {rect.w / size.x, rect.h / size.y};
    return km_sprite(texture, km_vec2(rect.x + rect.w / 2, rect.y + rect.h / 2), scale.x,
                     .stretch = {0, scale.x != 0 ? scale.y / scale.x - 1 : 0});
}

static void sprite_parts(const void *self, KmParts *parts) {
    const KmSprite *sprite = self;
    Placed at = placed(sprite, km_texture_size(sprite->texture));
    KmTransform frame = frame_of(&at);
    KmVec2 a = frame.origin, b = km_add(a, frame.x);
    km_add_part(parts, km_quad(a, b, km_add(b, frame.y), km_add(a, frame.y)));
}

static void fill_sprite(const void *self, const KmPaint *paint) {
    km_fill_sprite(*(const KmSprite *)self, paint);
}

KmShape km_shape_sprite(KmSprite shape) {
    static const KmShapeType type = {.parts = sprite_parts, .fill = fill_sprite};
    return km_custom_shape(&type, shape);
}
