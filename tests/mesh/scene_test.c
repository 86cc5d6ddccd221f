// What scenes put on the target.
#include "mesh/space_checks.h"

#include "draw/screen.h"
#include "support/heap.h"

// A picture of 100 by 100, with 10 pixels to a unit.
static void begin_scene(void) {
    begin_picture(100, 100);
    km_look_through3d(front_camera(10));
}

static void assert_ink_box(KmImage picture, KmRect box) {
    KmRect found = ink_bounds(picture);
    assert_near(fabsf(found.x - box.x) + fabsf(found.y - box.y), 0, 0);
    assert_near(fabsf(found.w - box.w) + fabsf(found.h - box.h), 0, 0);
}

static double srgb_byte(double light) { return 255 * (1.055 * pow(light, 1 / 2.4) - 0.055); }

static int draw_calls(void) {
    km_frame();
    return km_frame_stats().draw_calls;
}

TEST(y_is_up_and_the_nearer_solid_wins_in_either_order) {
    for (int order = 0; order < 2; order++) {
        begin_scene();
        for (int i = 0; i < 2; i++)
            km_draw3d(i == order ? card(1, 2, 1, 2) : card(0, 0, 0, 6),
                      i == order ? KM_RED : KM_BLUE, .glow = 1);
        KmImage picture = end_picture();
        assert_ink_box(picture, km_rect(20, 20, 60, 60));
        assert_pixel(picture, 50, 20, 255, 0, 0, 255, 0);
        assert_pixel(picture, 69, 39, 255, 0, 0, 255, 0);
        assert_pixel(picture, 49, 40, 0, 0, 255, 255, 0);
    }
}

TEST(perspective_shrinks_by_distance_and_has_no_far_limit) {
    for (int distance = 10; distance <= 100000; distance *= 100) {
        begin_picture(100, 100);
        km_look_through3d(km_perspective(KM_ORIGIN, km_vec3(0, 0, -10), KM_PI / 2));
        km_draw3d(card(0, 0, -distance, 0.8f * distance), KM_RED);
        assert_near(ink(end_picture()), 40 * 40, 1);
    }
}

TEST(edges_are_antialiased_unless_hard) {
    for (int hard = 0; hard < 2; hard++) {
        begin_picture(100, 100);
        KmCamera3d camera = front_camera(10);
        camera.hard = hard;
        km_with(km_look_through3d(camera)) km_draw3d(km_sphere(KM_ORIGIN, 4), KM_RED);
        KmImage picture = end_picture();
        int partial = 0;
        for (int i = 0; i < 100 * 100; i++) partial += km_image_pixels(picture)[i].a % 255 != 0;
        assert_near(ink(picture), KM_PI * 40 * 40, 25);
        assert_in_range(partial, hard ? 0 : 120, hard ? 0 : 330);
    }
}

TEST(lights_add_in_linear_light_by_the_cosine_and_are_scoped) {
    begin_scene();
    km_ambient_light(km_faded(KM_WHITE, 0.1f));
    km_with(km_directional_light(km_vec3(0, -sqrtf(3), -1), km_faded(KM_WHITE, 0.6f))) {
        km_with(km_point_light(km_vec3(-3, 0, 2), 4, km_faded(KM_RED, 0.8f)))
            km_draw3d(card(-3, 0, 0, 2), KM_WHITE);
        km_draw3d(card(0, 0, 0, 2), km_gray(0.5f));
    }
    km_with(km_directional_light(KM_Z_AXIS, KM_WHITE)) km_draw3d(card(3, 0, 0, 2), KM_WHITE);
    KmImage picture = end_picture();
    assert_near(pixel_at(picture, 20, 50).g, srgb_byte(0.1 + 0.6 * 0.5), 1.5);
    assert_near(pixel_at(picture, 20, 50).r, srgb_byte(0.4 + 0.8 * 0.75 * 0.75), 1.5);
    assert_near(pixel_at(picture, 50, 50).r, srgb_byte(0.4 * 0.21404), 1.5);
    assert_near(pixel_at(picture, 80, 50).r, srgb_byte(0.1), 1.5);
}

TEST(normals_stay_square_to_a_stretched_or_mirrored_surface) {
    for (int sign = -1; sign <= 1; sign += 2) {
        begin_scene();
        km_ambient_light(KM_BLACK);
        km_directional_light(km_vec3(0, 0, -1), KM_WHITE);
        km_with(km_stretch3d(km_vec3(sign, 1, 3)), km_rotate3d(KM_X_AXIS, KM_PI / 4))
            km_draw3d(km_box(KM_ORIGIN, km_vec3(4, 4, 4)), KM_WHITE);
        assert_near(pixel_at(end_picture(), 50, 40).r, srgb_byte(1 / sqrt(10)), 1.5);
    }
}

TEST(gloss_haze_tint_and_brighten_change_the_colour) {
    begin_scene();
    km_directional_light(km_vec3(0, 0, -1), KM_WHITE);
    km_draw3d(card(-3, 0, 0, 2), KM_BLACK, .gloss = 0.5f);
    km_with(km_haze(40, 60, KM_BLUE)) km_draw3d(card(0, 0, 0, 2), KM_RED, .glow = 1);
    km_with(km_tint(km_gray(0.4f)), km_brighten(km_rgb(0, 0.2f, 0)))
        km_draw3d(card(3, 0, 0, 2), KM_RED, .glow = 1);
    KmImage picture = end_picture();
    assert_near(pixel_at(picture, 20, 50).r, srgb_byte(0.25), 1.5);
    assert_pixel(picture, 50, 50, 128, 0, 128, 255, 2);
    assert_pixel(picture, 80, 50, 102, 51, 0, 255, 1);
}

TEST(translucent_solids_blend_from_far_to_near_in_any_order) {
    const KmColor colors[] = {KM_RED, km_faded(KM_LIME, 0.5f), km_faded(KM_BLUE, 0.5f)};
    for (int order = 0; order < 6; order++) {
        begin_scene();
        km_rotate3d(KM_X_AXIS, KM_PI / 2);
        for (int i = 0; i < 3; i++) {
            int layer = (order + i * (order < 3 ? 1 : 2)) % 3;
            km_draw3d(km_plane(km_vec3(0, layer, 0), km_vec2(4, 4)), colors[layer], .glow = 1);
        }
        assert_pixel(end_picture(), 50, 50, 64, 64, 128, 255, 2);
    }
}

TEST(a_translucent_mesh_shows_its_front_over_its_back_even_mirrored) {
    const KmVec3 points[] = {{-3, -3, 1}, {3, -3, 1},  {0, 3, 1},
                             {3, -3, 0},  {-3, -3, 0}, {0, 3, 0}};
    const KmColor colors[] = {KM_RED, KM_RED, KM_RED, KM_BLUE, KM_BLUE, KM_BLUE};
    KmMesh mesh = km_mesh(points, 6, .colors = colors);
    for (int mirror = 0; mirror < 4; mirror++) {
        begin_picture(100, 100);
        km_clear(KM_BLACK);
        if (mirror & 2) km_transform((KmTransform){{-1, 0}, {0, 1}, {100, 0}});
        km_with(km_look_through3d(front_camera(10)),
                km_stretch3d(km_vec3(mirror & 1 ? -1 : 1, 1, 1)))
            km_draw3d(km_model(mesh, KM_ORIGIN, 1), km_faded(KM_WHITE, 0.5f), .glow = 1);
        assert_pixel(end_picture(), 50, 50, 128, 0, 64, 255, 2);
    }
}

TEST(adding_lights_up_what_is_behind_and_is_hidden_by_what_is_in_front) {
    begin_scene();
    km_clear(km_rgb(0, 0, 0.4f));
    km_with(km_blend(KM_BLEND_ADD))
        km_draw3d(km_billboard(km_texture(quarters((KmPixel){})), km_vec3(4, -4, 0), 16), KM_WHITE);
    km_draw3d(card(-3, 3, 1, 1), KM_LIME, .glow = 1);
    KmImage picture = end_picture();
    assert_pixel(picture, 40, 40, 255, 0, 102, 255, 1);
    assert_pixel(picture, 20, 20, 0, 255, 0, 255, 0);
}

TEST(textures_are_upright_and_their_holes_hide_nothing) {
    KmTexture texture = km_texture(quarters((KmPixel){}));
    begin_scene();
    km_filter(KM_NEAREST);
    km_draw3d(km_billboard(texture, km_vec3(-2, 0, 1), 4), KM_WHITE);
    km_with(km_rotate3d(KM_X_AXIS, KM_PI / 2))
        km_draw3d(km_plane(km_vec3(2, 1, 0), km_vec2(4, 4)), KM_WHITE, .texture = texture,
                  .glow = 1);
    km_draw3d(card(0, 0, 0, 10), KM_YELLOW, .glow = 1);
    km_with(km_wrap(KM_REPEAT))
        km_draw3d(km_billboard(texture, km_vec3(0, 4, 1), 1), KM_WHITE, .source = {1, 0, 4, 1});
    KmImage picture = end_picture();
    for (int x = 20; x < 100; x += 40) {
        assert_pixel(picture, x, 40, 255, 0, 0, 255, 0);
        assert_pixel(picture, x + 20, 40, 0, 255, 0, 255, 0);
        assert_pixel(picture, x, 60, 0, 0, 255, 255, 0);
        assert_pixel(picture, x + 20, 60, 255, 255, 0, 255, 0);
    }
    for (int i = 0; i < 4; i++)
        assert_pixel(picture, 35 + 10 * i, 10, i % 2 * 255, !(i % 2) * 255, 0, 255, 0);
}

TEST(a_billboard_faces_the_camera_or_stays_upright) {
    KmTexture texture = km_texture(quarters((KmPixel){0, 0, 0, 255}));
    for (int upright = 0; upright < 2; upright++) {
        begin_picture(100, 100);
        km_look_through3d(km_orthographic(km_vec3(-5, 5 * sqrtf(3), 0), KM_ORIGIN, 10));
        km_draw3d(km_billboard(texture, KM_ORIGIN, 4), KM_WHITE, .upright = upright);
        assert_near(ink(end_picture()), upright ? 40 * 20 : 40 * 40, 1);
    }
}

TEST(lines_keep_their_width_at_any_depth_and_through_the_eye) {
    const float widths[] = {0, 0.25f, 1, 6};
    for (int i = 0; i < km_count(widths); i++) {
        begin_picture(100, 100);
        km_look_through3d(km_perspective(KM_ORIGIN, km_vec3(0, 0, -1), KM_PI / 2));
        km_draw3d(km_line3d(km_vec3(-1, 0, -2), km_vec3(20, 0, -40), widths[i]), KM_RED);
        assert_near(ink(end_picture()), 50 * widths[i], 1);
        km_clear(KM_TRANSPARENT);
        km_draw3d(km_line3d(km_vec3(0, -1, -10), km_vec3(0, -1, 10), widths[i]), KM_RED);
        assert_near(ink(end_picture()), 45 * widths[i], 1);
    }
}

TEST(a_camera_inside_a_solid_sees_its_walls) {
    begin_picture(100, 100);
    km_look_through3d(km_perspective(KM_ORIGIN, KM_X_AXIS, 1));
    km_draw3d(km_sphere(KM_ORIGIN, 500), KM_BLUE);
    assert_near(ink(end_picture()), 100 * 100, 0);
}

TEST(call_order_puts_2d_under_or_over_and_depth_outlasts_it) {
    begin_scene();
    km_fill(km_screen(), KM_WHITE);
    km_draw3d(card(0, 0, 1, 4), KM_RED, .glow = 1);
    km_fill(km_rect(0, 45, 100, 10), KM_LIME);
    // A scene within this one has depths of its own.
    km_with(km_target(km_canvas(100, 100)), km_look_through3d(front_camera(10)))
        km_draw3d(card(0, 0, 9, 10), KM_BLACK);
    km_draw3d(card(0, 0, 0, 8), KM_BLUE, .glow = 1);
    km_with(km_look_through3d(front_camera(10)))
        km_draw3d(card(0, 1.5f, -9, 1), KM_YELLOW, .glow = 1);
    KmImage picture = end_picture();
    assert_pixel(picture, 2, 2, 255, 255, 255, 255, 0);
    assert_pixel(picture, 35, 35, 255, 0, 0, 255, 0);
    assert_pixel(picture, 35, 50, 0, 255, 0, 255, 0);
    assert_pixel(picture, 20, 50, 0, 0, 255, 255, 0);
    assert_pixel(picture, 50, 35, 255, 255, 0, 255, 0);
}

TEST(the_clip_a_mask_and_the_cameras_area_bound_a_scene) {
    begin_scene();
    km_with(km_clip(km_rect(10, 20, 30, 5))) km_draw3d(card(0, 0, 0, 99), KM_RED);
    assert_ink_box(end_picture(), km_rect(10, 20, 30, 5));
    begin_scene();
    km_with(km_mask(km_circle(km_vec2(30, 30), 20))) km_draw3d(card(0, 0, 0, 99), KM_RED);
    assert_near(ink(end_picture()), KM_PI * 400, 3);

    begin_picture(100, 100);
    KmCamera3d camera = front_camera(10);
    camera.area = km_rect(50, 0, 40, 20);
    km_with(km_translate(km_vec2(0, 7)), km_look_through3d(camera))
        km_draw3d(card(10, 0, 0, 20), KM_RED);
    assert_ink_box(end_picture(), km_rect(70, 7, 20, 20));
}

TEST(a_window_with_bars_at_scale_2_shows_the_logical_picture) {
    km_frame();
    km__begin_frame(&(ScreenLayout){.pixels = {640, 480},
                                    .viewport = {100, 40, 500, 240},
                                    .logical = {200, 100}},
                    KM_BLUE);
    km_with(km_look_through3d(front_camera(10)), km_mask(km_rect(0, 0, 200, 60))) {
        km_draw3d(card(2, 3, 0, 2), KM_RED, .glow = 1);
        km_draw3d(km_line3d(km_vec3(-5, 99, 0), km_vec3(-5, -99, 0), 3), KM_LIME);
    }
    KmImage screen = km_screenshot();
    for (int y = 0; y < 200; y++)
        for (int x = 0; x < 400; x++) {
            bool red = x >= 220 && x < 260 && y >= 20 && y < 60,
                 green = x >= 97 && x < 103 && y < 120;
            assert_pixel(screen, x, y, red * 255, green * 255, !(red || green) * 255, 255, 0);
        }
}

TEST(a_float_canvas_keeps_light_above_1) {
    KmTexture bright = km_float_canvas(100, 100);
    begin_picture(100, 100);
    km_with(km_target(bright), km_look_through3d(front_camera(10)))
        km_draw3d(card(0, 0, 0, 4), km_rgb(3, 1, 0), .glow = 1);
    km_fill(km_sprite(bright, km_center(), 1), km_gray(0.2f));
    assert_pixel(end_picture(), 50, 50, 153, 51, 0, 255, 1);
}

TEST(each_draw_keeps_the_mesh_and_texture_that_it_was_given) {
    KmVec3 points[] = {{-5, 0, 0}, {-1, 0, 0}, {-5, 4, 0}};
    KmMesh mesh = km_mesh(points, 3);
    KmTexture canvas = km_canvas(4, 4);
    begin_scene();
    for (int i = 0; i < 2; i++) {
        km_with(km_target(canvas)) km_clear(i ? KM_BLUE : KM_RED);
        km_draw3d(km_model(mesh, KM_ORIGIN, 1), KM_WHITE, .texture = canvas, .glow = 1);
        for (int k = 0; k < 3; k++) points[k].x += 5;
        assert_true(km_mesh_update(mesh, points, 3));
    }
    km_draw3d(km_model(mesh, km_vec3(-5, -5, 0), 1), KM_LIME, .glow = 1);
    km_free(mesh);
    km_free(canvas);
    KmImage picture = end_picture();
    assert_pixel(picture, 5, 45, 255, 0, 0, 255, 0);
    assert_pixel(picture, 55, 45, 0, 0, 255, 255, 0);
    assert_pixel(picture, 55, 95, 0, 255, 0, 255, 0);
}

TEST(a_shader_colours_and_moves_a_solid_with_the_uniforms_of_each_draw) {
    KmShader shader = km_shader(
        "uniform float lift; uniform vec3 paint;\n"
        "void deform(inout vec3 position, inout vec3 normal, vec2 uv) { position.y += lift; }\n"
        "vec4 shade(vec2 uv, vec4 color) {\n"
        "    if (uv.y + fwidth(uv.y) > 0.5) discard;\n"
        "    return vec4(paint.rg, km_position.y > 0.0 ? km_normal.z : 0.0, 1);\n"
        "}");
    assert_string_equal(km_error(shader), "");
    begin_scene();
    km_shade(shader);
    for (int i = 0; i < 2; i++) {
        km_uniform(shader, "lift", i ? 11.5 : 8.5);
        km_uniform(shader, "paint", i ? KM_RED : KM_LIME);
        km_draw3d(km_box(km_vec3(0, -20, 0), km_vec3(2, 2, 0)), KM_WHITE, .glow = 1);
    }
    KmImage picture = end_picture();
    assert_pixel(picture, 45, 75, 0, 255, 0, 255, 0);
    assert_pixel(picture, 45, 15, 255, 0, 255, 255, 0);
    assert_pixel(picture, 45, 25, 0, 0, 0, 0, 0);

    capture_log();
    KmShader broken = km_shader("vec4 shade(vec2 uv, vec4 color) { return color; }\n\n"
                                "void deform(inout vec3 p, inout vec3 n, vec2 uv) { p = oops; }");
    assert_contains(km_error(broken), "km_shader:3: ");
}

TEST(copies_share_a_draw_call_in_any_order_and_what_is_out_of_view_is_dropped) {
    for (int translucent = 0; translucent < 2; translucent++) {
        km_frame();
        km_look_through3d(front_camera(10));
        for (int i = 0; i < 50000; i++)
            km_with(km_translate3d(random_vec3(5)), km_rotate3d(KM_Y_AXIS, i)) {
                km_draw3d(km_box(KM_ORIGIN, km_vec3(0.01f, 0.01f, 0.01f)),
                          km_faded(km_hsv(i, 1, 1), translucent ? 0.5f : 1));
                if (i % 1000 == 0 && !translucent) km_draw3d(km_cone(KM_ORIGIN, 0.1f, 1), KM_RED);
                km_draw3d(km_sphere(km_vec3(0, 40, 0), 1), KM_RED);
            }
        // One more lays the scene onto the window.
        assert_int_equal(draw_calls(), translucent ? 2 : 3);
        assert_int_equal(km_frame_stats().records, translucent ? 50000 : 50050);
    }
}

TEST(solids_that_take_turns_among_many_textures_share_a_draw_call_for_each) {
    KmImage image = km_image(1, 1);
    km_image_set(image, 0, 0, KM_RED);
    KmTexture textures[100];
    for (int i = 0; i < km_count(textures); i++) textures[i] = km_texture(image);
    km_frame();
    km_look_through3d(front_camera(10));
    for (int i = 0; i < 1000; i++)
        km_draw3d(km_box(random_vec3(2), km_vec3(0.01f, 0.01f, 0.01f)), KM_WHITE,
                  .texture = textures[i % km_count(textures)]);
    assert_int_equal(draw_calls(), km_count(textures) + 1);
}

TEST(what_is_drawn_is_what_a_ray_meets) {
    km_seed(8);
    for (int round = 0; round < 24; round++) {
        KmVec3 at = random_vec3(3);
        const KmShape3d shapes[] = {km_box(at, km_vec3(1, 2, 3)),
                                    km_plane(at, km_vec2(90, 3)),
                                    km_sphere(at, 2),
                                    km_cylinder(at, 1, 3),
                                    km_cone(at, 2, 3),
                                    km_torus(at, 2, 0.9f)};
        KmCamera3d camera =
            km_orbited(round / 6 % 2 ? km_orthographic(km_vec3(0, 0, 20), KM_ORIGIN, 8)
                                     : km_perspective(km_vec3(0, 0, 9), KM_ORIGIN, 1),
                       km_random(0, 6), km_random(-1.5f, 1.5f));
        camera.roll = km_random(-1, 1);
        begin_picture(80, 60);
        km_look_through3d(camera);
        km_rotate3d(random_vec3(1), km_random(0, 6));
        km_draw3d(shapes[round % 6], KM_WHITE);
        KmImage picture = end_picture();
        int wrong = 0;
        for (int y = 0; y < 60; y += 3)
            for (int x = 0; x < 80; x += 3) {
                bool hit =
                    km_ray_cast3d(shapes[round % 6], km_to_ray(camera, km_vec2(x + 0.5f, y + 0.5f)))
                        .hit;
                wrong += pixel_at(picture, x, y).a == (hit ? 0 : 255);
            }
        assert_in_range(wrong, 0, 1);
    }
}

TEST(bad_input_draws_nothing_or_a_placeholder_and_says_so_once) {
    begin_picture(100, 100);
    capture_log();
    for (int i = 0; i < 3; i++) km_draw3d(card(0, 0, 0, 4), KM_RED);
    assert_int_equal(logged_count(), 1);
    assert_contains(logged_text(), "call km_look_through3d first");
    km_with(km_look_through3d(km_perspective(KM_Z_AXIS, KM_ORIGIN, 45)))
        km_draw3d(card(0, 0, 0, 4), KM_RED);
    assert_contains(logged_text(), "in radians");
    km_with(km_look_through3d(km_perspective(KM_ORIGIN, KM_ORIGIN, 1)))
        km_draw3d(card(0, 0, 0, 4), KM_RED);
    assert_contains(logged_text(), "its eye is at its target");
    km_with(km_target(km_image(4, 4)), km_look_through3d(front_camera(1)))
        km_draw3d(card(0, 0, 0, 4), KM_RED);
    assert_contains(logged_text(), "cannot go into an image");
    km_with(km_record(km_drawing()), km_look_through3d(front_camera(1)))
        km_draw3d(card(0, 0, 0, 4), KM_RED);
    assert_contains(logged_text(), "cannot be recorded");

    km_look_through3d(front_camera(10));
    capture_log();
    km_draw3d(km_sphere(km_vec3(NAN, 0, 0), 1), KM_RED);
    km_draw3d(km_torus(KM_ORIGIN, 1, INFINITY), KM_RED);
    km_draw3d(km_line3d(KM_ORIGIN, KM_X_AXIS, NAN), KM_RED);
    km_with(km_rotate3d(KM_X_AXIS, NAN)) km_draw3d(card(0, 0, 0, 4), KM_RED);
    km_draw3d(km_sphere(KM_ORIGIN, 0), KM_RED);
    km_draw3d(km_torus(KM_ORIGIN, 2, 0), KM_RED);
    km_draw3d(km_model(km_mesh(nullptr, 0), KM_ORIGIN, 1), KM_RED);
    km_draw3d(card(0, 0, 0, 4), km_faded(KM_RED, NAN));
    km_shape3d_draw(card(0, 0, 0, 4), nullptr);
    assert_int_equal(logged_count(), 1);
    km_draw3d((KmShape3d){.kind = 99}, KM_RED);
    for (int i = 0; i <= KM_MAX_LIGHTS; i++) km_point_light(KM_ORIGIN, 1, KM_RED);
    assert_int_equal(logged_count(), 3);
    assert_near(ink(end_picture()), 0, 0);

    km_draw3d(km_model(km_mesh_load("absent.obj"), KM_ORIGIN, 8), KM_WHITE, .glow = 1);
    assert_pixel(end_picture(), 15, 15, 255, 0, 255, 255, 0);
    assert_int_equal(logged_count(), 4);
}

TEST(a_steady_frame_allocates_nothing) {
    const KmVec3 points[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    KmMesh mesh = km_mesh(points, 3);
    KmShatter shatter = km_shatter(mesh, KM_BLAST);
    for (int frame = 0; frame < 8 && km_frame(); frame++) {
        if (frame == 4) allocations = 0;
        km_mesh_update(mesh, points, 3, .indices = (const uint32_t[]){0, 1, 2}, .index_count = 3);
        km_with(km_look_through3d(front_camera(10)), km_point_light(KM_Y_AXIS, 5, KM_RED))
            for (int i = 0; i < 4; i++) {
                km_draw3d(km_model(mesh, random_vec3(3), 1), km_faded(KM_RED, 0.5f));
                km_draw3d(km_shards(shatter, KM_ORIGIN, 1, 2, i), KM_RED);
                km_ray_cast3d(km_model(mesh, KM_ORIGIN, 1),
                              km_to_ray(front_camera(10), km_center()));
                if (i == 2) km_fill(km_circle(km_center(), 4), KM_WHITE);
            }
    }
    assert_int_equal(allocations, 0);
}

TEST(the_cpu_renderer_says_once_that_it_has_no_3d_and_still_draws_2d) {
    KmMesh mesh = km_mesh_from(km_sphere(KM_ORIGIN, 1), 8);
    capture_log();
    for (int frame = 0; frame < 2; frame++) {
        begin_scene();
        km_draw3d(km_model(mesh, KM_ORIGIN, 1), KM_RED);
        km_draw3d(km_shards(km_shatter(mesh, KM_BLAST), KM_ORIGIN, 1, 1, 0), KM_RED);
        km_fill(km_rect(0, 0, 5, 5), KM_RED);
        assert_near(ink(end_picture()), 25, 0);
    }
    assert_int_equal(logged_count(), 1);
    assert_contains(logged_text(), "it needs OpenGL, and this is the CPU renderer");
}

int main(void) {
    const struct CMUnitTest on_cpu[] = {
        cmocka_unit_test(the_cpu_renderer_says_once_that_it_has_no_3d_and_still_draws_2d)};
    if (on_cpu_renderer()) return cmocka_run_group_tests(on_cpu, open_test_window, nullptr);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(y_is_up_and_the_nearer_solid_wins_in_either_order),
        cmocka_unit_test(perspective_shrinks_by_distance_and_has_no_far_limit),
        cmocka_unit_test(edges_are_antialiased_unless_hard),
        cmocka_unit_test(lights_add_in_linear_light_by_the_cosine_and_are_scoped),
        cmocka_unit_test(normals_stay_square_to_a_stretched_or_mirrored_surface),
        cmocka_unit_test(gloss_haze_tint_and_brighten_change_the_colour),
        cmocka_unit_test(translucent_solids_blend_from_far_to_near_in_any_order),
        cmocka_unit_test(a_translucent_mesh_shows_its_front_over_its_back_even_mirrored),
        cmocka_unit_test(adding_lights_up_what_is_behind_and_is_hidden_by_what_is_in_front),
        cmocka_unit_test(textures_are_upright_and_their_holes_hide_nothing),
        cmocka_unit_test(a_billboard_faces_the_camera_or_stays_upright),
        cmocka_unit_test(lines_keep_their_width_at_any_depth_and_through_the_eye),
        cmocka_unit_test(a_camera_inside_a_solid_sees_its_walls),
        cmocka_unit_test(call_order_puts_2d_under_or_over_and_depth_outlasts_it),
        cmocka_unit_test(the_clip_a_mask_and_the_cameras_area_bound_a_scene),
        cmocka_unit_test(a_window_with_bars_at_scale_2_shows_the_logical_picture),
        cmocka_unit_test(a_float_canvas_keeps_light_above_1),
        cmocka_unit_test(each_draw_keeps_the_mesh_and_texture_that_it_was_given),
        cmocka_unit_test(a_shader_colours_and_moves_a_solid_with_the_uniforms_of_each_draw),
        cmocka_unit_test(copies_share_a_draw_call_in_any_order_and_what_is_out_of_view_is_dropped),
        cmocka_unit_test(solids_that_take_turns_among_many_textures_share_a_draw_call_for_each),
        cmocka_unit_test(what_is_drawn_is_what_a_ray_meets),
        cmocka_unit_test(bad_input_draws_nothing_or_a_placeholder_and_says_so_once),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
