// What km_hits says, against what is drawn, for random shapes of every kind.
#include "geometry/shapes.h"
#include "support/picture.h"

enum { SIDE = 200, PROBES = 250 };
// Half a pixel's diagonal, and some for the flattening of curves.
constexpr float PIXEL_REACH = 0.9f;

// An open curve is filled as if it were closed, but hit only along itself, unless it is grown.
static KmShape solid_shape(int slot, int number) {
    KmShape shape = shape_in_slot(slot, number);
    Outline edge = {};
    km__edge_outline(&shape, 0.1f, &edge);
    bool open = false;
    for (int i = 0; i < edge.contours.count; i++) open |= !edge.contours.items[i].closed;
    km__outline_free(&edge);
    return open ? km_grown(shape, km_random(1, 6)) : shape;
}

static KmImage filled(KmShape shape) {
    begin_picture(SIDE, SIDE);
    km_fill(shape, KM_WHITE);
    return end_picture();
}

// The centre of a pixel, most often one near the shape's edge.
static KmVec2 probe_near(const Outline *edge) {
    KmVec2 p = random_point(SIDE);
    if (edge->contours.count && km_chance(0.8f)) {
        Contour contour = edge->contours.items[km_random_int(0, edge->contours.count - 1)];
        KmLine segment = outline_segment(edge, contour, km_random_int(0, contour.count - 1));
        p = km_random_in(segment);
        p = km_random_in(km_circle(p, 8));
    }
    return km_vec2(floorf(km_clamp(p.x, 0, SIDE - 1)) + 0.5f,
                   floorf(km_clamp(p.y, 0, SIDE - 1)) + 0.5f);
}

static void expect_alpha(KmImage image, KmVec2 p, bool covered, int trial, KmShape shape) {
    int alpha = pixel_at(image, (int)p.x, (int)p.y).a;
    if (abs(alpha - 255 * covered) > 2)
        fail_msg("trial %d, kind %d, margin %g: alpha is %d at (%g, %g), which is %s", trial,
                 shape.kind, shape.margin, alpha, p.x, p.y, covered ? "inside" : "outside");
}

TEST(a_point_hits_where_a_fill_draws) {
    km_seed(1);
    int checked[2] = {};
    for (int trial = 0; trial < 8 * SHAPE_KINDS; trial++) {
        KmShape shape = solid_shape(0, trial);
        KmImage image = filled(shape);

        Outline edge = {};
        km__edge_outline(&shape, 0.02f, &edge);
        for (int i = 0; i < PROBES; i++) {
            KmVec2 p = probe_near(&edge);
            if (distance_to_outline(&edge, p) < PIXEL_REACH) continue;
            bool hit = km_hits(shape, p);
            expect_alpha(image, p, hit, trial, shape);
            checked[hit]++;
        }
        if (km_contains(km_rect(0, 0, SIDE, SIDE), shape))
            assert_near(ink(image), km_area(shape), 1 + 0.02 * km_perimeter(shape));
        km__outline_free(&edge);
        km_free(image);
    }
    assert_true(checked[false] > 5000 && checked[true] > 5000);
}

TEST(a_round_stroke_draws_what_is_near_the_edge) {
    km_seed(2);
    for (int trial = 0; trial < 8 * SHAPE_KINDS; trial++) {
        KmShape shape = shape_in_slot(0, trial);
        float width = km_random(2, 14);
        begin_picture(SIDE, SIDE);
        km_stroke(shape, width, KM_WHITE, .cap = KM_CAP_ROUND, .join = KM_JOIN_ROUND);
        KmImage image = end_picture();
        Outline edge = {};
        km__edge_outline(&shape, 0.02f, &edge);
        for (int i = 0; i < PROBES; i++) {
            KmVec2 p = probe_near(&edge);
            double beyond = distance_to_outline(&edge, p) - width / 2;
            if (fabs(beyond) > PIXEL_REACH) expect_alpha(image, p, beyond < 0, trial, shape);
        }
        km__outline_free(&edge);
        km_free(image);
    }
}

static bool share_a_full_pixel(KmShape a, KmShape b) {
    KmImage images[] = {filled(a), filled(b)};
    const KmPixel *first = km_image_pixels(images[0]), *second = km_image_pixels(images[1]);
    bool shared = false;
    for (int i = 0; i < SIDE * SIDE; i++) shared |= first[i].a > 250 && second[i].a > 250;
    km_free(images[0]);
    km_free(images[1]);
    return shared;
}

TEST(two_shapes_hit_where_their_fills_overlap) {
    km_seed(3);
    int outcomes[2] = {};
    for (int trial = 0; trial < SHAPE_KINDS * SHAPE_KINDS; trial++) {
        KmShape a = solid_shape(0, trial), b = solid_shape(1, trial / SHAPE_KINDS);
        bool hit = km_hits(a, b);
        // Shapes that only graze share a whole pixel once both are grown. Margins add up, so this
        // also
        // brings back the specks, too small to draw, that shrinking can leave.
        KmShape grown_a = km_grown(a, 2), grown_b = km_grown(b, 2);
        if (hit != (hit ? share_a_full_pixel(grown_a, grown_b) : share_a_full_pixel(a, b)))
            fail_msg("trial %d: kinds %d and %d %s", trial, a.kind, b.kind,
                     hit ? "hit, but are drawn apart" : "miss, but are drawn overlapping");
        outcomes[hit]++;
    }
    assert_true(outcomes[false] > 100 && outcomes[true] > 100);
}

TEST(sprites_and_warps_are_hit_where_they_are_drawn) {
    km_seed(4);
    KmTexture texture = km_canvas(30, 20);
    km_with(km_target(texture)) km_clear(KM_WHITE);
    for (int trial = 0; trial < 20; trial++) {
        KmSprite sprite = km_sprite(texture, km_vec2(90, 90), km_random(1, 3),
                                    .angle = km_random(0, 7), .anchor = random_point(1));
        KmQuad quad = {
            random_point(40), {150, 30}, {170, 160}, km_add(random_point(40), km_vec2(0, 120))};
        KmShape shape = trial % 2 ? km_shape(km_moved(sprite, km_vec2(9, 5)))
                                  : km_shape(km_warp(texture, quad));
        shape = km_moved(shape, random_point(10));
        KmImage image = filled(shape);
        for (int i = 0; i < PROBES; i++) {
            KmVec2 p = km_vec2((float)km_random_int(0, SIDE - 1) + 0.5f,
                               (float)km_random_int(0, SIDE - 1) + 0.5f);
            if (km_distance(km_closest_on_edge(shape, p), p) > PIXEL_REACH)
                expect_alpha(image, p, km_hits(shape, p), trial, shape);
        }
        km_free(image);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_hits_where_a_fill_draws),
        cmocka_unit_test(a_round_stroke_draws_what_is_near_the_edge),
        cmocka_unit_test(two_shapes_hit_where_their_fills_overlap),
        cmocka_unit_test(sprites_and_warps_are_hit_where_they_are_drawn),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
