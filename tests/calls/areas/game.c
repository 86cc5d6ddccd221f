// Cameras, faders, scenes, particles, sheets and the broad phase.
#include "calls/area.h"
#include "calls/assets.h"

static struct {
    KmCamera camera;
    KmAnimation animation;
    KmFader fader_float;
    KmFaderInt fader_int;
    KmFaderVec2 fader_vec2;
    KmFaderColor fader_color;
} game;

void reset_game(void) { memset(&game, 0, sizeof game); }

static KmCamera any_camera(void) {
    return km_camera(any_point(), any_float(0.25f, 4), MAYBE(any_angle()), MAYBE(any_rect()),
                     MAYBE(any_vector(20)), any_bool());
}

static void camera_calls(void) {
    CALL(game.camera = any_camera());
    CALL(km_follow(OR_NULL(&game.camera), any_point(), any_length()));
    CALL(km_zoom_at(OR_NULL(&game.camera), any_point(), any_float(0.5f, 2)));
    CALL(km_shake(OR_NULL(&game.camera), any_length(), any_seconds()));
    CALL(km_look_through(game.camera));
    SELDOM(expect_sane(km_camera_transform(any_camera())));
    SELDOM(expect_sane(km_to_world(any_camera(), any_point())));
    SELDOM(km_to_screen(game.camera, any_point()));
    SELDOM(km_camera_view(game.camera));
}

static KmFading any_fading(void) {
    return (KmFading){any_double(0, 2),
                      ONE_OF(KmEasing *, nullptr, km_ease_out_elastic, km_ease_in_back), one_in(4)};
}

static void fader_calls(void) {
#define FADE(name, goal)                                                       \
    CALL(KmFading how = any_fading();                                          \
         km_fade_to_##name(OR_NULL(&game.fader_##name), goal, OR_NULL(&how))); \
    CALL(km_fader_value_##name(game.fader_##name))
    FADE(float, any_length());
    FADE(int, any_int(0, 99));
    FADE(vec2, any_point());
    FADE(color, any_color());
    SELDOM(expect(!km_fader_done(game.fader_int) ||
                  km_fader_value(game.fader_int) == game.fader_int.goal));
}

static KmCover *any_cover(void) {
    return ONE_OF(KmCover *, km_cover_fade, km_cover_wipe, km_cover_iris, km_cover_diamonds);
}

static void plain_scene(void) { km_fill(any_circle(), any_color()); }

static void restless_scene(void) {
    km_scope_begin(__FILE__, __LINE__);
    km_target(any_canvas());
    km_go_to(plain_scene, any_seconds());
    if (one_in(4)) km_run_scene(plain_scene);
}

static KmScene *any_scene(void) { return OR_NULL(any_bool() ? plain_scene : restless_scene); }

static void scene_calls(void) {
    CALL(km_run_scene(any_scene()));
    CALL(km_scene_change(
        any_scene(), OPTIONS(KmTransition, any_float(0, 0.1f), MAYBE(any_cover()), any_color())));
    SELDOM(km_current_scene(), km_scene_entered(), km_scene_leaving());
    SELDOM(expect_within(km_scene_time(), 0, FLT_MAX));
    SELDOM(any_cover()(any_share(), any_color()));
}

static KmRange any_range(float most) { return (KmRange){any_float(0, most), any_float(0, most)}; }

static KmParticles new_particles(void) {
    int count = MAYBE(any_count(5));
    return km_particles_new(OPTIONS(KmParticleStyle, any_range(1), any_range(12), any_range(90),
                                    MAYBE(any_point()), MAYBE(any_float(0, 5)), any_float(-1, 1),
                                    any_share(), any_colors(count), count, MAYBE(any_texture()),
                                    any_range(5), any_bool()));
}

static KmEmission any_emission(void) {
    return (KmEmission){any_color(),         MAYBE(any_vector(1)), any_angle(),
                        MAYBE(any_point()),  MAYBE(any_length()),  MAYBE(any_point()),
                        MAYBE(any_vector(9))};
}

// Millions of particles are slow to draw by right, and would be drawn again and again.
static void thin_out(KmParticles particles) {
    int count = km_particles_count(particles);
    expect_within(count, 0, KM_MAX_PARTICLES);
    if (count > 5000) km_free(particles);
}

static void particle_calls(void) {
    MAKE(PARTICLES, new_particles());
    CALL(KmParticles particles = any_particles(); KmEmission how = any_emission();
         km_particles_burst(particles, any_point(), one_in(10) ? any_int(0, 60) : 9, OR_NULL(&how));
         thin_out(particles));
    CALL(KmParticles particles = any_particles(); KmEmission how = any_emission();
         km_particles_emit(particles, any_point(), one_in(10) ? any_float(0, 900) : 99,
                           OR_NULL(&how));
         thin_out(particles));
    OFTEN(km_draw_particles(any_particles()));
    SELDOM(km_particles_clear(any_particles()));
    CALL(km_particles_set_pace(any_particles(), any_float(0, 3)));
}

static const char *any_tag(void) { return any_string_of("a", "b", "x"); }

static void expect_frame_of(KmSheet sheet, int frame) {
    expect_within(frame, 0, fmax(km_sheet_count(sheet) - 1, 0));
}

static void sheet_calls(void) {
    MAKE(SHEET, km_sheet_load(any_path_of("sheet.json")));
    MAKE(SHEET, km_sheet_cut(any_texture(), OPTIONS(KmSheetGrid, any_int(1, 12), any_int(1, 12),
                                                    any_int(0, 2), any_int(0, 2))));
    CALL(km_sheet_tag(any_sheet(), any_tag(),
                      OPTIONS(KmTag, any_int(0, 3), any_int(0, 3), MAYBE(any_length()), any_bool(),
                              MAYBE(any_int(0, 3)))));
    CALL(KmSheet sheet = any_sheet();
         expect_frame_of(sheet, km_sheet_frame_at(sheet, MAYBE(any_tag()), any_double(-1, 9))));
    CALL(km_fill(km_sheet_place(any_sheet(), any_int(-2, 9), any_sprite()), any_color()));
    SELDOM(keep(PICTURE, km_sheet_place(any_sheet(), 0, any_sprite()).texture.id));
    CALL(game.animation.sheet = any_sheet(),
         km_animate(OR_NULL(&game.animation), any_bool() ? any_tag() : nullptr));
    CALL(game.animation.sheet = any_sheet(),
         expect_frame_of(game.animation.sheet, km_animation_frame(game.animation)));
    CALL(km_animation_done(game.animation));
    CALL(km_fill(km_animation_place(game.animation, any_sprite()), any_color()));
}

static void add_boxes(KmBroadphase broadphase) {
    for (int count = below(one_in(10) ? 200 : 8); count > 0; count--)
        km_broadphase_add_box(broadphase,
                              km_rect_around(any_vector(300), any_length(), any_length()));
}

static void expect_pairs(KmPairs pairs, bool in_order) {
    km_each(KmPair, pair, pairs) expect(pair->a >= 0 && pair->b >= (in_order ? pair->a + 1 : 0));
}

static void broadphase_calls(void) {
    MAKE(BROADPHASE, km_broadphase());
    SELDOM(km_broadphase_clear(any_broadphase()));
    CALL(km_broadphase_add(any_broadphase(), any_shape()));
    OFTEN(add_boxes(any_broadphase()));
    CALL(expect_pairs(km_broadphase_pairs(any_broadphase()), true));
    CALL(expect_pairs(km_broadphase_between(any_broadphase(), any_broadphase()), false));
    CALL(km_each(int, index, km_broadphase_query_box(any_broadphase(), any_rect()))
             expect(*index >= 0));
}

void game_calls(void) {
    camera_calls();
    fader_calls();
    scene_calls();
    particle_calls();
    sheet_calls();
    broadphase_calls();
}
