#include "draw/blur.h"
#include "draw/paint.h"
#include "draw/pass.h"
#include "draw/surface.h"
#include "draw/texture.h"
#include "geometry/outline.h"

// The rows of the map to uv, from offsets about `center`, scaled so that depth is 1 within the
// quad.
static void write_rows(Extra *rows, KmQuad quad, KmVec2 center) {
    KmQuad near = {km_sub(quad.a, center), km_sub(quad.b, center), km_sub(quad.c, center),
                   km_sub(quad.d, center)};
    KmHomography map = km_homography_inverse(km_homography(km_rect(0, 0, 1, 1), near));
    KmVec2 inside = km_mul(km_add(near.a, near.c), 0.5f);
    float depth = map.m[2][0] * inside.x + map.m[2][1] * inside.y + map.m[2][2];
    for (int row = 0; row < 3; row++)
        rows[row] = (Extra){
            {{map.m[row][0] / depth}, {map.m[row][1] / depth}, {map.m[row][2] / depth}, {0}}};
}

void km_fill_warp(KmWarp shape, const KmPaint *paint) {
    Surface *source = km__texture(shape.texture)->surface;
    KmQuad q = shape.quad;
    if (!km__ready_to_paint(paint)) return;
    if (!isfinite(q.a.x + q.a.y + q.b.x + q.b.y + q.c.x + q.c.y + q.d.x + q.d.y)) {
        km__report_not_finite("a warp");
        return;
    }
    KmShape any = km_shape_warp(shape);
    KmRect bounds = km__shape_bounds(&any);
    if (paint->blur > 0) {
        km__draw_blurred(&any, 0, bounds, paint);
        return;
    }
    KmRect view = km_visible_rect();
    KmVec2 low = {max_float(bounds.x, view.x), max_float(bounds.y, view.y)};
    KmVec2 high = {min_float(bounds.x + bounds.w, view.x + view.w),
                   min_float(bounds.y + bounds.h, view.y + view.h)};
    KmVec2 center = km_mul(km_add(low, high), 0.5f), half = km_sub(high, center);
    Extra rows[3];
    write_rows(rows, q, center);
    if (!(half.x > 0 && half.y > 0 && isfinite(rows[2].words[2].number))) return;

    Surface *copy = source == km__writer.mode.target ? km__copy_of(source) : nullptr;
    km__sample(copy ? copy : source, km__setting.filter, KM_CLAMP, km__setting.filter == KM_SMOOTH);
    km__ready();
    Marks marks = km__marks(paint, &(PaintFrame){.from_box = frame_of_rect(bounds)}, 0);
    Extra *extras = nullptr;
    uint32_t first = km__add_extras(3, &extras);
    for (int row = 0; row < 3; row++) extras[row] = rows[row];
    bool alone = min_float(half.x, half.y) * km__writer.reach_scale >= BIG_REACH;
    if (alone) km__close_block();
    *km__add_record(marks.features | USES_WARP) = (Record){center.x,
                                                           center.y,
                                                           {half.x},
                                                           {half.y},
                                                           {.bits = first},
                                                           .color = marks.color,
                                                           .header = marks.header | RECORD_WARP};
    if (alone) km__close_block();
    km__surface_release(copy);
}

static void warp_parts(const void *self, KmParts *parts) {
    km_add_part(parts, ((const KmWarp *)self)->quad);
}

static void fill_warp(const void *self, const KmPaint *paint) {
    km_fill_warp(*(const KmWarp *)self, paint);
}

KmShape km_shape_warp(KmWarp shape) {
    static const KmShapeType type = {.parts = warp_parts, .fill = fill_warp};
    return km_custom_shape(&type, shape);
}
