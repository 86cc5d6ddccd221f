#include "support/test.h"

static void assert_color(KmColor color, double r, double g, double b, double a) {
    assert_near(color.r, r, 2e-6);
    assert_near(color.g, g, 2e-6);
    assert_near(color.b, b, 2e-6);
    assert_near(color.a, a, 2e-6);
}

TEST(hex_colours_are_read) {
    assert_color(km_hex(0xff3300), 1, 0.2, 0, 1);
    assert_color(KM_GOLD, 1, 215 / 255.0, 0, 1);
    const char *texts[] = {"#f36", "F36f", " #FF3366\r\n", "#ff3366ff"};
    KmColor color;
    for (int i = 0; i < km_count(texts); i++) {
        color = KM_TRANSPARENT;
        assert_true(km_color_parse(texts[i], &color));
        assert_color(color, 1, 0.2, 0.4, 1);
    }
    assert_true(km_color_parse("#00ff0033", &color));
    const char *bad[] = {nullptr,      "",     "#",     "#12",    "#12345", "#1234567",
                         "#123456789", "#12g", "0x123", "#123 4", "-123",   "# 123"};
    for (int i = 0; i < km_count(bad); i++) assert_false(km_color_parse(bad[i], &color));
    assert_color(color, 0, 1, 0, 0.2);
}

TEST(hsv_goes_round_and_comes_back) {
    assert_color(km_hsv(0, 1, 1), 1, 0, 0, 1);
    assert_color(km_hsv(420 * KM_DEGREE, 0.4f, 1), 1, 1, 0.6, 1);
    assert_color(km_hsv(-150 * KM_DEGREE, 1, 0.5f), 0, 0.25, 0.5, 1);
    assert_color(km_hsv(NAN, NAN, 0.5f), 0.5, 0.5, 0.5, 1);
    assert_near(km_to_hsv(KM_BLUE).hue, 240 * KM_DEGREE, 1e-6);
    for (int i = 0; i < 1000; i++) {
        KmColor color = km_hex((uint32_t)i * 0x9e3779);
        KmHsv hsv = km_to_hsv(color);
        assert_color(km_hsv(hsv.hue, hsv.saturation, hsv.value), color.r, color.g, color.b, 1);
    }
}

TEST(colours_blend_by_their_alpha) {
    assert_color(km_lerp(KM_RED, KM_BLUE, 0.25f), 0.75, 0, 0.25, 1);
    assert_color(km_lerp(KM_TRANSPARENT, KM_WHITE, 0.25f), 1, 1, 1, 0.25);
    assert_color(km_lerp(KM_WHITE, KM_TRANSPARENT, 1), 0, 0, 0, 0);
    assert_color(km_lerp(KM_RED, km_faded(KM_BLUE, 0.5f), 0.5f), 2 / 3.0, 0, 1 / 3.0, 0.75);
    assert_color(km_move_towards(KM_BLACK, km_rgb(0.6f, 0.8f, 0), 0.5f), 0.3, 0.4, 0, 1);
    assert_color(km_move_towards(KM_BLACK, KM_WHITE, 2), 1, 1, 1, 1);
}

TEST(a_ramp_passes_through_each_colour) {
    const KmColor colors[] = {KM_BLACK, KM_RED, KM_WHITE};
    assert_near(km_ramp(colors, 3, 0.25f).r, 0.5, 1e-6);
    assert_near(km_ramp(colors, 3, 0.5f).g, 0, 0);
    assert_near(km_ramp(colors, 3, 0.875f).g, 0.75, 1e-6);
    assert_near(km_ramp(colors, 3, 9).g, 1, 0);
    assert_near(km_ramp(colors, 3, NAN).r, 0, 0);
    assert_near(km_ramp(colors + 1, 1, 0.5f).r, 1, 0);
    assert_near(km_ramp(nullptr, 3, 0).a + km_ramp(colors, 0, 0).a, 0, 0);
}

static float lightness(KmColor color) {
    return 0.2126f * color.r + 0.7152f * color.g + 0.0722f * color.b;
}

TEST(viridis_and_magma_grow_lighter_and_turbo_is_lightest_in_the_middle) {
    for (int i = 0; i < 100; i++) {
        assert_true(lightness(km_viridis((i + 1) / 100.0f)) > lightness(km_viridis(i / 100.0f)));
        assert_true(lightness(km_magma((i + 1) / 100.0f)) > lightness(km_magma(i / 100.0f)));
        assert_true(lightness(km_turbo(i / 100.0f)) <= lightness(km_turbo(0.5f)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hex_colours_are_read),
        cmocka_unit_test(hsv_goes_round_and_comes_back),
        cmocka_unit_test(colours_blend_by_their_alpha),
        cmocka_unit_test(a_ramp_passes_through_each_colour),
        cmocka_unit_test(viridis_and_magma_grow_lighter_and_turbo_is_lightest_in_the_middle),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
