// The verbs that draw, scopes and their setters, drawings and shaders.
#include "calls/area.h"
#include "calls/assets.h"

// They end in any order, in a later frame, or never.
static KmScope scopes[4];

void reset_drawing(void) { memset(scopes, 0, sizeof scopes); }

static const KmPaint *any_paint_or_none(void) {
    KmPaint *paint = lend(sizeof *paint);
    *paint = any_paint();
    return OR_NULL(paint);
}

static float any_width(void) { return one_in(8) ? any_length() : any_float(0, 8); }

static void verb_calls(void) {
#define DRAW(Type, name, KIND)                               \
    CALL(km_fill_##name(any_##name(), any_paint_or_none())); \
    CALL(km_stroke_##name(any_##name(), any_width(), any_paint_or_none()));
    KM_DETAIL_DRAWABLES(DRAW)
    OFTEN(km_fill_sprite(any_sprite(), any_paint_or_none()));
    CALL(km_clear(any_color()));
}

static KmBlendEquation any_equation(void) {
    return km_blend_equation(any_enum(KM_ONE_MINUS_TARGET_ALPHA + 1), any_enum(KM_OP_MAX + 1),
                             any_enum(KM_ONE_MINUS_TARGET_ALPHA + 1));
}

static void setter_calls(void) {
    CALL(km_translate(any_vector(20)));
    CALL(km_rotate(any_float(-0.5f, 0.5f)));
    CALL(km_scale(any_float(0.1f, 3)));
    SELDOM(km_stretch(any_vector(2)));
    SELDOM(km_shear(any_vector(1)));
    SELDOM(km_transform(any_transform()));
    CALL(km_target(any_canvas()));
    CALL(km_target(any_image()));
    CALL(km_record(any_drawing()));
    CALL(km_clip(any_rect()));
    CALL(km_mask(any_shape()));
    CALL(km_mask_out(any_shape()));
    CALL(km_blend(any_enum(KM_BLEND_REPLACE + 1)));
    SELDOM(km_blend_custom(any_equation(), any_equation()));
    CALL(km_tint(any_color()));
    CALL(km_brighten(any_color()));
    CALL(km_filter(any_enum(KM_NEAREST + 1)));
    CALL(km_wrap(any_enum(KM_MIRROR + 1)));
    SELDOM(km_shade(any_shader()));
}

static void draw_anything(void) {
    for (int count = below(4); count > 0; count--) km_fill_any(any_shape(), any_paint_or_none());
    if (one_in(4)) km_replay(any_drawing());
}

static void scope_calls(void) {
    OFTEN(ANY(scopes) = km_scope_begin(OR_NULL(__FILE__), any_int(1, 9)));
    OFTEN(km_scope_end(OR_NULL(&ANY(scopes))));
    MAKE(DRAWING, km_drawing());
    CALL(km_with(km_record(any_drawing())) draw_anything());
    CALL(km_with(km_target(any_canvas())) draw_anything());
    CALL(km_with(km_target(any_image())) draw_anything());
    OFTEN(km_replay(any_drawing()));
    SELDOM(KmTexture canvas = any_canvas();
           km_with(km_target(canvas)) km_fill(km_sprite(canvas, any_point(), 1), any_color()));
    SELDOM(KmDrawing drawing = any_drawing(); km_with(km_record(drawing)) km_replay(drawing));

    SELDOM(expect_finite(km_size()); expect_finite(km_center()); expect_finite(km_screen()));
    SELDOM(km_current_transform());
    SELDOM(km_to_local(any_point()));
    CALL(km_visible_rect());
    SELDOM(expect_within(km_frame_stats().records, 0, INT_MAX));
}

static void set_floats(void) {
    int count = is_wild() ? any_count(5000) : ONE_OF(int, 1, 2, 3, 4, 9, 12);
    float *values = lend_items(count, sizeof *values);
    for (int i = 0; i < count; i++) values[i] = any_share();
    km_uniform_floats(any_shader(), any_name(), values, count);
}

static void try_out(KmShader shader) {
    keep(SHADER, shader.id);
    km_uniform(shader, "picture", any_texture());
    for (int i = 0; i < 9; i++) set_floats();
    km_shade(shader);
    draw_anything();
    km_with(km_look_through3d(km_perspective(KM_Z_AXIS, KM_ORIGIN, 1)))
        km_draw3d(km_model(any_mesh(), KM_ORIGIN, any_share()), any_color());
}

static void shader_calls(void) {
    // Software GL takes long to compile each one.
    RARELY(try_out(km_shader_load(any_path_of("a.glsl", "b.glsl"))));
    RARELY(keep(SHADER, km_shader(any_string()).id));
    RARELY(try_out(km_shader((char *)any_content_like("a.glsl").data)));
    SELDOM(km_uniform_number(any_shader(), any_name(), any_double(0, 3)));
    SELDOM(km_uniform_vec2(any_shader(), any_name(), any_point()));
    SELDOM(km_uniform_color(any_shader(), any_name(), any_color()));
    CALL(km_uniform_texture(any_shader(), any_bool() ? "picture" : any_name(), any_texture()));
    SELDOM(set_floats());
}

void drawing_calls(void) {
    verb_calls();
    setter_calls();
    scope_calls();
    shader_calls();
}
