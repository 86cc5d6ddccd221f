#include "support/picture.h"
#include "support/program.h"

static const char flat_color[] =
    "uniform vec4 paint;\nvec4 shade(vec2 uv, vec4 color) { return paint; }\n";
static const char show_uv[] = "vec4 shade(vec2 uv, vec4 color) { return vec4(uv, 0, 1); }";

TEST(each_draw_keeps_the_uniforms_that_it_was_made_with) {
    KmShader shader = km_shader(flat_color);
    begin_picture(20, 10);
    km_with(km_shade(shader)) {
        km_uniform(shader, "paint", KM_RED);
        km_fill(km_rect(0, 0, 10, 10), KM_WHITE);
        km_uniform(shader, "paint", KM_BLUE);
        km_fill(km_rect(10, 0, 10, 10), KM_WHITE);
    }
    km_free(shader);
    assert_pixel(end_picture(), 5, 5, 255, 0, 0, 255, 0);
    assert_pixel(end_picture(), 15, 5, 0, 0, 255, 255, 0);
}

TEST(uv_runs_from_0_to_1_with_v_0_on_top_for_everything) {
    KmShader shader = km_shader(show_uv);
    const KmRect rect = {10, 20, 100, 50};
    const KmQuad quad = {{10, 20}, {110, 20}, {110, 70}, {10, 70}};
    KmTexture small = km_texture(km_image(8, 8));
    KmSprite part = km_sprite(small, km_vec2(60, 45), 25, .source = {2, 3, 4, 2});
    KmShape shapes[] = {km_shape(rect), km_shape(quad), km_shape(km_sprite_in(small, rect)),
                        km_shape(part), km_shape(km_warp(small, quad))};
    for (int i = 0; i < 2 * km_count(shapes); i++) {
        i % 2 ? begin_picture(120, 80) : (void)km_frame();
        km_with(km_shade(shader)) km_fill(shapes[i / 2], KM_WHITE);
        assert_pixel(i % 2 ? end_picture() : km_screenshot(), 29, 59, 50, 201, 0, 255, 1);
    }
}

TEST(a_shader_colours_text_and_shapes_only_where_they_cover) {
    KmShader shader = km_shader(flat_color);
    km_uniform(shader, "paint", KM_LIME);
    KmImage pictures[2];
    for (int shaded = 0; shaded < 2; shaded++) {
        begin_picture(200, 100);
        if (shaded) km_shade(shader);
        KmColor color = shaded ? KM_RED : KM_LIME;
        km_fill(km_text("あa", km_vec2(30, 30), 16), color);
        km_fill(km_text("あ", km_vec2(150, 50), 80), color);
        km_fill(km_circle(km_vec2(60, 70), 20), color);
        pictures[shaded] = end_picture();
    }
    assert_in_range(largest_difference(pictures[0], pictures[1]), 0, 1);
}

TEST(uniforms_of_every_kind_arrive) {
    km_frame();
    capture_log();
    KmShader shader = km_shader(
        "uniform int steps; uniform bool on; uniform vec2 place; uniform vec3 light;\n"
        "uniform float weights[3]; uniform mat2 turn; uniform sampler2D extra;\n"
        "vec4 shade(vec2 uv, vec4 color) {\n"
        "  float red = on ? float(steps) * weights[2] + (turn * place).x : 0.0;\n"
        "  return vec4(red, light.g * km_texture(uv).g, km_sample(extra, uv).b, color.a);\n}");
    assert_string_equal(km_error(shader), "");
    KmTexture base = km_canvas(4, 4), extra = km_canvas(4, 4);
    km_with(km_target(base)) km_clear(km_rgba(0, 0.8f, 0, 0.5f));
    km_with(km_target(extra)) km_fill(km_rect(0, 0, 4, 2), km_rgba(0, 0, 0.6f, 0.5f));
    km_uniform(shader, "steps", 3);
    km_uniform(shader, "on", true);
    km_uniform(shader, "place", km_vec2(9, 0.05f));
    km_uniform(shader, "light", km_gray(0.5f));
    km_uniform(shader, "extra", extra);
    km_uniform_floats(shader, "weights", (float[]){9, 9, 0.1f}, 3);
    km_uniform_floats(shader, "turn", (float[]){0, 0, 2, 0}, 4);
    begin_picture(4, 4);
    km_with(km_shade(shader)) km_fill(km_sprite(base, km_center(), 1), KM_WHITE);
    assert_pixel(end_picture(), 1, 0, 102, 102, 153, 255, 2);
    assert_pixel(end_picture(), 1, 3, 102, 102, 0, 255, 2);
    assert_int_equal(logged_count(), 0);
}

TEST(a_wrong_uniform_is_named) {
    capture_log();
    KmShader shader = km_shader(flat_color);
    begin_picture(4, 4);
    km_uniform(shader, "colour", KM_RED);
    km_uniform(shader, "paint", 1);
    km_with(km_shade(shader)) km_fill(km_screen(), KM_WHITE);
    end_picture();
    assert_contains(logged_text(), "there is no uniform \"colour\"");
    assert_contains(logged_text(), "\"paint\" is a vec4, but was given 1 number");
}

static int red_drawn_with(KmShader shader) {
    begin_picture(4, 4);
    km_with(km_shade(shader)) km_fill(km_screen(), km_gray(0.2f));
    return pixel_at(end_picture(), 1, 1).r;
}

static const char *save_shader(const char *source) {
    return scratch_file("素材 é.glsl", source, strlen(source));
}

TEST(saving_reloads_and_an_error_keeps_the_last_good_version) {
    capture_log();
    KmShader shader = km_shader_load(
        save_shader("\xef\xbb\xbf// 赤くする \\\r\n/* é */ uniform\u00a0float\u3000red; //\r"
                    "vec4 shade(vec2 uv, vec4 color) { return vec4(red, 0, 0, 1); }"));
    km_uniform(shader, "red", 0.4);
    assert_int_equal(red_drawn_with(shader), 102);

    save_shader("// one\n// two\nvec4 shade(vec2 uv, vec4 color) {\n    return mistake;\n}\n");
    for (Patience patience = {}; km_ok(shader); keep_waiting(&patience, "the error")) km_frame();
    assert_contains(km_error(shader), "素材 é.glsl:4: ");
    assert_contains(km_error(shader), "mistake");
    assert_int_equal(red_drawn_with(shader), 102);

    save_shader(
        "uniform float red;\nvec4 shade(vec2 uv, vec4 color) { return vec4(2.0 * red, 0, 0, 1); }");
    for (Patience patience = {}; !km_ok(shader); keep_waiting(&patience, "the fix")) km_frame();
    assert_int_equal(red_drawn_with(shader), 204);
    assert_int_equal(logged_count(), 1);
}

TEST(a_shader_that_never_compiled_draws_unshaded) {
    capture_log();
    KmShader shaders[] = {km_shader_load("missing.glsl"), km_shader(""), km_shader(nullptr),
                          km_shader("vec4 shade(vec2 uv) { return vec4(1); }"),
                          km_shader_load(scratch_file("wide.glsl", "\xff\xfev\0e\0", 6))};
    for (int i = 0; i < km_count(shaders); i++) {
        assert_false(km_ok(shaders[i]));
        assert_int_equal(red_drawn_with(shaders[i]), 51);
    }
    assert_contains(km_error(shaders[0]), "missing.glsl");
    assert_contains(km_error(shaders[1]), "vec4 shade(vec2 uv, vec4 color)");
    assert_contains(km_error(shaders[3]), "shade");
    assert_contains(km_error(shaders[4]), "not UTF-8");
    assert_int_equal(logged_count(), km_count(shaders));
}

TEST(the_users_names_do_not_clash_with_komas) {
    KmShader shader = km_shader("#define coverage 0.4\nconst float PI = 3.14; uniform float mask, "
                                "time;\nfloat kind(float p) { return p; }\n"
                                "vec4 shade(vec2 uv, vec4 color) { return vec4(kind(coverage) + "
                                "mask * time * PI, 0, 0, 1); }");
    assert_int_equal(red_drawn_with(shader), 102);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_draw_keeps_the_uniforms_that_it_was_made_with),
        cmocka_unit_test(uv_runs_from_0_to_1_with_v_0_on_top_for_everything),
        cmocka_unit_test(a_shader_colours_text_and_shapes_only_where_they_cover),
        cmocka_unit_test(uniforms_of_every_kind_arrive),
        cmocka_unit_test(a_wrong_uniform_is_named),
        cmocka_unit_test(saving_reloads_and_an_error_keeps_the_last_good_version),
        cmocka_unit_test(a_shader_that_never_compiled_draws_unshaded),
        cmocka_unit_test(the_users_names_do_not_clash_with_komas),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
