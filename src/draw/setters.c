// The setters and getters that need no more than the state itself.
#include "base/log.h"
#include "draw/queue.h"

const Blending km__adding_blending = {
    {KM_ONE, KM_ONE, KM_OP_ADD}, {KM_ONE, KM_ONE, KM_OP_ADD}, EDGE_SCALES};
const Blending km__copying_blending = {
    {KM_ONE, KM_ZERO, KM_OP_ADD}, {KM_ONE, KM_ZERO, KM_OP_ADD}, EDGE_SCALES};

// Takes the current axes to these, which are given in terms of them.
ALWAYS_INLINE void set_axes(KmVec2 x, KmVec2 y) {
    KmTransform *t = &km__look.transform;
    float xx = t->x.x, xy = t->x.y, yx = t->y.x, yy = t->y.y;
    t->x.x = xx * x.x + yx * x.y;
    t->x.y = xy * x.x + yy * x.y;
    t->y.x = xx * y.x + yx * y.y;
    t->y.y = xy * y.x + yy * y.y;
    km__mark_stale(STALE_LOOK);
}

void km_transform(KmTransform transform) {
    km_translate(transform.origin);
    set_axes(transform.x, transform.y);
}

void km_translate(KmVec2 offset) {
    km__look.transform.origin = km_transform_point(km__look.transform, offset);
    km__mark_stale(STALE_LOOK);
}

// As km_polar(1, angle), without the C library's branches, which things that turn mispredict.
ALWAYS_INLINE KmVec2 heading(float angle) {
    static const KmVec2 quarters[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    constexpr double quarter = 1.57079632679489661923;
    if (UNLIKELY(!(fabsf(angle) < 1e6f))) return km_polar(1, angle);
    long turns = lrintf(angle * (float)(1 / quarter));
    float a = (float)((double)angle - (double)turns * quarter), a2 = a * a, a4 = a2 * a2;
    // Taylor's series, whose next terms are below a float's precision within an eighth of a turn.
    float sine =
        a + a * a2 * ((-1.0f / 6 + a2 * (1.0f / 120)) + a4 * (-1.0f / 5040 + a2 * (1.0f / 362880)));
    float cosine = (1 - a2 * 0.5f) + a4 * ((1.0f / 24 - a2 * (1.0f / 720)) + a4 * (1.0f / 40320));
    KmVec2 by = quarters[turns & 3];
    return km_vec2(cosine * by.x - sine * by.y, cosine * by.y + sine * by.x);
}

void km_rotate(float angle) {
    KmVec2 x = heading(angle);
    set_axes(x, km_perpendicular(x));
}

void km_stretch(KmVec2 factors) { set_axes(km_vec2(factors.x, 0), km_vec2(0, factors.y)); }
void km_scale(float factor) { km_stretch(km_vec2(factor, factor)); }
void km_shear(KmVec2 amounts) { set_axes(km_vec2(1, amounts.y), km_vec2(amounts.x, 1)); }

static bool is_choice(const char *setter, unsigned value, unsigned last) {
    if (value > last) km_log("%s was given %u, which is none of its choices", setter, value);
    return value <= last;
}

void km_blend(KmBlend mode) {
    if (!is_choice("km_blend", mode, KM_BLEND_REPLACE)) return;
    const KmBlendEquation keep = {KM_ZERO, KM_ONE, KM_OP_ADD};
    const KmBlendEquation erase = {KM_ZERO, KM_ONE_MINUS_SOURCE_ALPHA, KM_OP_ADD};
    const KmBlendEquation multiply = {KM_TARGET_COLOR, KM_ONE_MINUS_SOURCE_ALPHA, KM_OP_ADD};
    const KmBlendEquation screen = {KM_ONE, KM_ONE_MINUS_SOURCE_COLOR, KM_OP_ADD};
    const Blending modes[] = {
        [KM_BLEND_NORMAL] = km__normal_blending,
        [KM_BLEND_ADD] = km__adding_blending,
        [KM_BLEND_MULTIPLY] = {multiply, keep, EDGE_SCALES},
        [KM_BLEND_SCREEN] = {screen, screen, EDGE_SCALES},
        [KM_BLEND_ERASE] = {erase, erase, EDGE_SCALES},
        [KM_BLEND_REPLACE] = {.edge = EDGE_MIXES},
    };
    km__change_setting()->blending = modes[mode];
}

static bool is_equation(KmBlendEquation equation) {
    return is_choice("km_blend_custom", equation.source, KM_ONE_MINUS_TARGET_ALPHA) &&
           is_choice("km_blend_custom", equation.target, KM_ONE_MINUS_TARGET_ALPHA) &&
           is_choice("km_blend_custom", equation.operation, KM_OP_MAX);
}

void km_blend_custom(KmBlendEquation color, KmBlendEquation alpha) {
    if (is_equation(color) && is_equation(alpha))
        km__change_setting()->blending = (Blending){color, alpha, EDGE_CUTS};
}

void km_tint(KmColor color) {
    km__look.tint = km_tinted(km__look.tint, color);
    km__mark_stale(STALE_LOOK);
}

void km_brighten(KmColor color) {
    const float amounts[] = {color.r * color.a, color.g * color.a, color.b * color.a};
    for (int i = 0; i < 3; i++)
        if (!isnan(amounts[i]))
            km__look.brighten[i] = km_clamp(km__look.brighten[i] + amounts[i], -1, 1);
    km__mark_stale(STALE_LOOK);
}

void km_filter(KmFilter filter) {
    if (is_choice("km_filter", filter, KM_NEAREST)) km__change_setting()->filter = filter;
}

void km_wrap(KmWrap wrap) {
    if (is_choice("km_wrap", wrap, KM_MIRROR)) km__change_setting()->wrap = wrap;
}

KmVec2 km_size(void) { return km__setting.target.size; }
KmVec2 km_center(void) { return km_mul(km_size(), 0.5f); }
KmRect km_screen(void) { return km_rect(0, 0, km_size().x, km_size().y); }

KmTransform km_current_transform(void) {
    return km_compose(km_transform_inverse(km__setting.target.base), km__look.transform);
}

KmVec2 km_to_local(KmVec2 point) {
    return km_transform_point(km_transform_inverse(km_current_transform()), point);
}
