#include "samples.h"
#include "support/picture.h"

static KmImage drawn(const char *content) {
    capture_log();
    return km_image_parse_svg(km_format("<svg viewBox='0 0 10 10'>%s</svg>", content), 100, 100);
}

static void assert_bounds(KmImage image, float x, float y, float w, float h) {
    assert_string_equal(km_error(image), "");
    KmRect bounds = ink_bounds(image);
    assert_memory_equal(&bounds, (&(KmRect){x, y, w, h}), sizeof bounds);
}

TEST(a_drawing_fits_the_middle_of_any_size_and_stays_on_its_page) {
    const char *disc = "<svg viewBox='-5 -5 10 10'><circle r='4'/></svg>";
    for (int side = 20; side < 1000; side *= 3) {
        KmImage image = km_image_parse_svg(disc, 2 * side, side);
        assert_near(ink(image) / (M_PI * 0.16 * side * side), 1, 0.25 / side + 0.002);
        assert_near(ink_center(image).x, side, 0.1);
        assert_near(ink_center(image).y, side / 2.0, 0.15);
    }
    const char *spill =
        "<svg width='4' height='2'><rect x='-9' y='-9' width='99' height='99'/></svg>";
    assert_bounds(km_image_parse_svg(spill, 40, 40), 0, 10, 40, 20);
}

TEST(its_own_size_is_that_of_its_attributes_or_its_view_box) {
    const struct {
        const char *attributes;
        int w, h;
    } cases[] = {{"width='30' height='20px'", 30, 20},
                 {"viewBox='5,5,24,12' width='100%' height='100%'", 24, 12},
                 {"viewBox='0 0 4 1' width='1in'", 96, 24},
                 {"viewBox='0 0 4 1' height='10'", 40, 10}};
    for (int i = 0; i < km_count(cases); i++) {
        const char *text = km_format("<svg %s/>", cases[i].attributes);
        KmSize size = km_image_size(km_image_decode(text, strlen(text)));
        assert_int_equal(size.w, cases[i].w);
        assert_int_equal(size.h, cases[i].h);
    }
}

TEST(styles_cascade_as_in_a_browser) {
    KmImage image = drawn(
        "<style><![CDATA[/* a > b {} */ #one{fill:blue} .a, .b {fill: lime} "
        "rect{fill:red;}]]></style>"
        "<g fill='black' color='teal'><rect width='1' height='1' fill='white'/>"
        "<rect x='1' width='1' height='1' class='z b'/>"
        "<rect x='2' width='1' height='1' class='a' id='one'/>"
        "<rect x='3' width='1' height='1' style='fill : currentColor' class='a'/>"
        "<g opacity='.5'><path d='M4 0h1v1h-1z' opacity='0.5' fill='#fff'/></g>"
        "<path d='M5 0h1v1h-1z' fill='rgba(255, 0, 0, 0.4)'/><path d='M6 0h1v1h-1z' fill='#00f8'/>"
        "<path d='M7 0h1v1h-1z' visibility='hidden'/><path d='M8 0h1v1h-1z' "
        "fill='transparent'/></g>");
    const KmPixel expected[] = {{255, 0, 0, 255},
                                {0, 255, 0, 255},
                                {0, 0, 255, 255},
                                {0, 128, 128, 255},
                                {255, 255, 255, 64},
                                {255, 0, 0, 102},
                                {0, 0, 255, 136},
                                {0},
                                {0}};
    for (int i = 0; i < km_count(expected); i++)
        check_pixel(image, 10 * i + 5, 5, expected[i], 2, __FILE__, __LINE__);
    assert_int_equal(logged_count(), 0);
}

TEST(use_places_shapes_and_symbols_which_are_otherwise_not_drawn) {
    const char *parts = "<defs><rect id='r' width='2' height='1'/></defs><symbol id='s' "
                        "viewBox='1 1 2 2'><rect x='1' y='1' width='2' height='2'/></symbol>";
    assert_bounds(
        drawn(km_format("<use xlink:href='#r' x='1' y='2' transform='scale(2)'/>%s", parts)), 20,
        40, 40, 20);
    assert_bounds(drawn(km_format("%s<use href='#s' x='1' width='8' height='4'/>", parts)), 30, 0,
                  40, 40);
}

TEST(gradients_and_strokes_are_drawn) {
    KmImage ramp = drawn("<rect width='10' height='10' fill='url(\"#b\")'/><linearGradient id='b' "
                         "href='#a'/><linearGradient id='a'><stop stop-color='red'/>"
                         "<stop offset='100%' style='stop-color:blue'/></linearGradient>");
    assert_pixel(ramp, 25, 50, 190, 0, 65, 255, 4);
    const char *stops = "<stop stop-color='red'/><stop offset='1' stop-color='blue'/>";
    const char *square = "<rect x='2' y='6' width='4' height='4' fill='url(#g)'/>";
    KmImage turned = drawn(
        km_format("<linearGradient id='g' gradientTransform='rotate(90)'>%s</linearGradient>%s",
                  stops, square));
    assert_pixel(turned, 50, 70, 188, 0, 67, 255, 4);
    KmImage glow = drawn(
        km_format("<radialGradient id='g' cx='0' r='1'>%s</radialGradient>%s", stops, square));
    assert_pixel(glow, 30, 80, 188, 0, 67, 255, 4);
    assert_near(
        ink(drawn("<path d='M1 5h8' stroke='red' stroke-width='2' stroke-dasharray='1 3'/>")), 400,
        2);
}

TEST(a_tall_picture_has_no_seams) {
    KmImage image = km_image_parse_svg(
        "<svg viewBox='0 0 9 400'><linearGradient id='g' x2='0' y2='1'><stop/><stop offset='1' "
        "stop-color='red'/></linearGradient><rect width='4' height='400' fill='url(#g)'/>"
        "<path d='M5 200h4' stroke='blue' stroke-width='380'/></svg>",
        9, 400);
    for (int y = 10; y < 390; y++) {
        assert_pixel(image, 1, y, y * 255 / 400, 0, 0, 255, 2);
        assert_pixel(image, 7, y, 0, 0, 255, 255, 0);
    }
}

TEST(what_is_left_out_is_told_and_nothing_outside_the_file_is_read) {
    const char *other = "<svg viewBox='0 0 10 10'><rect id='r' width='9' height='9'/></svg>";
    const char *path = scratch_file("other.svg", other, strlen(other));
    const char *cases[][2] = {
        {km_format("<image href='%s' width='9' height='9'/>", path), "images"},
        {km_format("<use href='%s#r'/>", path), "not in the file"},
        {"<text y='9'>Koma</text>", "without text"},
        {"<clipPath id='c'><rect width='9' height='9'/></clipPath><g clip-path='url(#c)'/>",
         "without clip-path"}};
    for (int i = 0; i < km_count(cases); i++) {
        assert_near(ink(drawn(cases[i][0])), 0, 0);
        assert_contains(logged_text(), cases[i][1]);
    }
    const char *entity = km_format("<!DOCTYPE svg [<!ENTITY e SYSTEM '%s'>]>"
                                   "<svg viewBox='0 0 10 10'>&e;<text/></svg>",
                                   path);
    assert_near(ink(km_image_load(scratch_file("entity.svg", entity, strlen(entity)))), 0, 0);
    assert_contains(logged_text(), "entity.svg\" is drawn without text");
}

TEST(a_file_reads_the_same_however_it_was_saved) {
    scratch_file("plain.svg", sample_svg, strlen(sample_svg));
    const KmPixel *plain = km_image_pixels(km_image_load(scratch_path("plain.svg")));
    const char *ways[] = {
        "printf '\\357\\273\\277'; sed 's/></>\\r\\n</g' plain.svg", "echo; cat plain.svg; echo",
        "iconv -t UTF-16 plain.svg",
        "sed 's/?>/ encoding=\"Shift_JIS\"?><!-- 猫 > <g> -->/' plain.svg | iconv -f UTF8 -t SJIS"};
    for (int i = 0; i < km_count(ways); i++) {
        shell(km_format("(%s) >saved.SVG", ways[i]));
        assert_int_equal(image_difference(km_image_load(scratch_path("saved.SVG")), plain, 24, 16),
                         0);
    }
    assert_int_equal(km_image_size(km_image_load_svg(scratch_path("saved.SVG"), 7, 9)).h, 9);
}

TEST(a_drawing_that_is_broken_or_would_never_end_is_refused) {
    const char *doubling = "<defs><g id='0'/>", *deep = "";
    for (int i = 0; i < 30; i++)
        doubling =
            km_format("%s<g id='%d'><use href='#%d'/><use href='#%d'/></g>", doubling, i + 1, i, i);
    for (int i = 0; i < 200; i++) deep = km_format("<g>%s</g>", deep);
    const char *cases[][2] = {
        {"\n\n<g></a>", "line 3"},
        {"<g id='g'><use href='#g'/></g>", "refers to itself"},
        {km_format("%s</defs><use href='#30'/>", doubling), "over the limits"},
        {deep, "nested over 100"},
        {"<path d='M0 0L1e30 5z'/>", "too far outside"},
        {"<path d='M0 0h9' stroke='red' stroke-width='1e9'/>", "too wide"}};
    for (int i = 0; i < km_count(cases); i++)
        assert_contains(km_error(drawn(cases[i][0])), cases[i][1]);
    assert_near(ink(drawn("<path d='M1 5h8' stroke='red' stroke-dasharray='1e-5'/>")), 800, 1);
    assert_contains(km_error(km_image_parse_svg(sample_svg, 0, 5)), "at least 1 by 1");
    assert_contains(km_error(km_image_parse_svg("<html/>", 5, 5)), "not <svg>");
    assert_contains(km_error(km_image_parse_svg(nullptr, 5, 5)), "empty");
    const char *huge = "<svg width='1e6' height='1e6'/>";
    assert_contains(km_error(km_image_decode(huge, strlen(huge))), "over the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawing_fits_the_middle_of_any_size_and_stays_on_its_page),
        cmocka_unit_test(its_own_size_is_that_of_its_attributes_or_its_view_box),
        cmocka_unit_test(styles_cascade_as_in_a_browser),
        cmocka_unit_test(use_places_shapes_and_symbols_which_are_otherwise_not_drawn),
        cmocka_unit_test(gradients_and_strokes_are_drawn),
        cmocka_unit_test(a_tall_picture_has_no_seams),
        cmocka_unit_test(what_is_left_out_is_told_and_nothing_outside_the_file_is_read),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_drawing_that_is_broken_or_would_never_end_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
