#include "frames.h"
#include "json.h"

// The frames at the middles of steps of `step` seconds, as digits.
static const char *played(KmSheet sheet, const char *tag, double step, int count) {
    char *digits = km_frame_memory(count + 1);
    for (int i = 0; i < count; i++)
        digits[i] = (char)('0' + km_sheet_frame_at(sheet, tag, (i + 0.5) * step));
    return digits;
}

static KmSheet load(bool as_hash, const char *tags) {
    km_image_save(km_image(64, 16), scratch_path("hero.png"));
    const char *frames = "";
    // Keys that would sort in another order, and a second frame that is trimmed and lasts longer.
    for (int i = 0; i < 4; i++)
        frames = km_format(
            "%s%s%s{'frame':{'x':%d,'y':0,'w':%d,'h':%d},'rotated':false,'duration':%d,"
            "'spriteSourceSize':{'x':%d,'y':%d,'w':%d,'h':%d},'sourceSize':{'w':16,'h':16}}",
            frames, i ? "," : "", as_hash ? km_format("'hero %d.aseprite':", 8 + i) : "", 16 * i,
            i == 1 ? 4 : 16, i == 1 ? 6 : 16, i == 1 ? 200 : 100, i == 1 ? 2 : 0, i == 1 ? 7 : 0,
            i == 1 ? 4 : 16, i == 1 ? 6 : 16);
    return km_sheet_load(json_file(
        "hero.json",
        km_format(as_hash
                      ? "{'frames':{%s},'meta':{'image':'hero.png','frameTags':[%s]}}"
                      : "{'frames':[%s],'meta':{'image':'C:\\\\art\\\\hero.png','frameTags':[%s]}}",
                  frames, tags)));
}

TEST(aseprite_tags_play_in_their_directions) {
    for (int as_hash = 0; as_hash < 2; as_hash++) {
        KmSheet sheet = load(
            as_hash, "{'name':'walk','from':1,'to':3,'direction':'forward'},"
                     "{'name':'back','from':0,'to':2,'direction':'reverse','repeat':'2'},"
                     "{'name':'bob','from':0,'to':3,'direction':'pingpong'},"
                     "{'name':'dip','from':0,'to':2,'direction':'pingpong_reverse','repeat':'2'}");
        assert_string_equal(km_error(sheet), "");
        assert_string_equal(played(sheet, nullptr, 0.1, 10), "0112301123");
        assert_string_equal(played(sheet, "walk", 0.1, 13), "1123112311231");
        assert_string_equal(played(sheet, "back", 0.1, 11), "21102110000");
        assert_string_equal(played(sheet, "bob", 0.1, 17), "01123211011232110");
        assert_string_equal(played(sheet, "dip", 0.1, 11), "21101122222");
        km_free(sheet);
    }
}

TEST(a_trimmed_frame_lies_where_it_did_in_the_whole) {
    KmSheet sheet = load(true, "");
    KmRect box = km_bounds(km_sheet_sprite(sheet, 1, km_vec2(100, 100), 2, .anchor = KM_TOP_LEFT));
    assert_near(box.x, 104, 1e-4);
    assert_near(box.y, 114, 1e-4);
    box = km_bounds(
        km_sheet_sprite(sheet, -3, km_vec2(0, 0), 1, .anchor = KM_BOTTOM, .flip_x = true));
    assert_near(box.x, 2, 1e-4);
    assert_near(box.y + box.h, -3, 1e-4);
}

TEST(an_animation_follows_the_clock_and_restarts_only_on_a_change) {
    KmSheet sheet = km_sheet(km_texture(km_image(36, 24)), 10, 10, .margin = 1, .spacing = 2);
    assert_int_equal(km_sheet_count(sheet), 6);
    KmRect source = km_sheet_sprite(sheet, 5, km_vec2(0, 0), 1).source;
    assert_true(source.x == 25 && source.y == 13);
    km_tag(sheet, "hit", 0, 1);
    km_tag(sheet, "hit", 2, 5, .fps = 6, .passes = 1);
    for (int i = 0; i < km_count(frame_rates); i++) {
        int fps = frame_rates[i];
        KmAnimation hero = {.sheet = sheet};
        for (int frame = 0; frame < fps; frame++, run_frames(1, fps)) {
            km_animate(&hero, "hit");
            int step = frame * 6 / fps;
            assert_int_equal(km_animation_frame(hero), step < 4 ? 2 + step : 5);
            assert_int_equal(km_animation_done(hero), step >= 4);
        }
        km_animate(&hero, nullptr);
        assert_true(km_pose(hero, km_vec2(0, 0), 1).source.x == 1);
    }
}

TEST(mistakes_are_reported_once) {
    capture_log();
    KmSheet sheet = load(true, "{'name':'run','from':2,'to':4}");
    assert_contains(km_error(sheet), "hero.json\": tag \"run\" needs frames");
    assert_false(km_ok(km_sheet_sprite(sheet, 0, km_vec2(0, 0), 1).texture));
    assert_contains(km_error(km_sheet_load("gone.json")), "gone.json");
    assert_contains(
        km_error(km_sheet_load(json_file("a.json", "{'frames':[{}],'meta':{'image':'b.png'}}"))),
        "b.png");
    assert_contains(
        km_error(km_sheet_load(json_file("a.json", "{'frames':[{}],'meta':{'image':'hero.png'}}"))),
        "frame 0");
    assert_contains(km_error(km_sheet(km_texture(km_image(8, 8)), 16, 16)), "cannot cut");
    assert_int_equal(km_sheet_frame_at(load(true, ""), "fly", NAN), 0);
    assert_contains(logged_text(), "no tag \"fly\"");
    assert_int_equal(logged_count(), 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aseprite_tags_play_in_their_directions),
        cmocka_unit_test(a_trimmed_frame_lies_where_it_did_in_the_whole),
        cmocka_unit_test(an_animation_follows_the_clock_and_restarts_only_on_a_change),
        cmocka_unit_test(mistakes_are_reported_once),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
