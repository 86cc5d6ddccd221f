// Queries on random shapes, against brute force on their edges. Drawing checks the edges in turn.
#include "shapes.h"

#define DOUBT 0.06

static Outline edges[2];

static KmShape prepare(int slot, int number) {
    KmShape shape = shape_in_slot(slot, number);
    km__edge_outline(&shape, 0.01f, &edges[slot]);
    return shape;
}

static bool inside(const Outline *edge, KmVec2 p) {
    int winding = 0;
    for (int c = 0; c < edge->contours.count; c++) {
        Outline closed = *edge;
        closed.contours.items += c;
        closed.contours.count = edge->contours.items[c].closed;
        winding += winding_at(&closed, p);
    }
    return winding != 0;
}

static double distance_to(const Outline *edge, KmVec2 p) {
    return inside(edge, p) ? 0 : distance_to_outline(edge, p);
}

static KmVec2 anywhere(void) { return km_add(random_point(160), km_vec2(20, 20)); }

TEST(points_hit_and_find_their_closest) {
    km_seed(1);
    for (int trial = 0; trial < 40 * SHAPE_KINDS; trial++) {
        KmShape shape = prepare(0, trial);
        for (int i = 0; i < 15 && edges[0].points.count; i++) {
            KmVec2 p = anywhere(), closest = km_closest(shape, p);
            double distance = distance_to(edges, p), to_edge = distance_to_outline(edges, p);
            if (to_edge > DOUBT) assert_int_equal(km_hits(shape, p), distance == 0);
            assert_near(km_distance(closest, p), distance, DOUBT);
            assert_near(distance_to(edges, closest), 0, DOUBT);
            KmVec2 on_edge = km_closest_on_edge(shape, p);
            assert_near(distance_to_outline(edges, on_edge), 0, DOUBT);
            assert_near(km_distance(on_edge, p), to_edge, DOUBT);
        }
    }
}

TEST(bounds_and_random_points_fit_the_shape) {
    km_seed(2);
    for (int trial = 0; trial < 40 * SHAPE_KINDS; trial++) {
        KmShape shape = prepare(0, trial);
        if (!edges[0].points.count) continue;
        double low[2] = {INFINITY, INFINITY}, high[2] = {-INFINITY, -INFINITY};
        for (int i = 0; i < 2 * edges[0].points.count; i++) {
            KmVec2 p = edges[0].points.items[i / 2];
            low[i % 2] = fmin(low[i % 2], i % 2 ? p.y : p.x);
            high[i % 2] = fmax(high[i % 2], i % 2 ? p.y : p.x);
        }
        KmRect bounds = km_bounds(shape);
        // A shrunk shape's sharp tips move further than its edges do.
        double doubt = shape.margin < 0 || shape.kind == KM_SHAPE_CUSTOM ? 0.5 : DOUBT;
        assert_near(bounds.x, low[0], doubt);
        assert_near(bounds.y, low[1], doubt);
        assert_near(bounds.x + bounds.w, high[0], doubt);
        assert_near(bounds.y + bounds.h, high[1], doubt);
        for (int i = 0; i < 4; i++) assert_near(distance_to(edges, km_random_in(shape)), 0, DOUBT);
    }
}

// The least and the greatest distance to `other`, from points about `step` apart along `edge`.
typedef struct Range {
    double least, most;
} Range;

static Range sample_edge(const Outline *edge, const Outline *other, float step) {
    Range range = {INFINITY, 0};
    for (int c = 0; c < edge->contours.count; c++) {
        Contour contour = edge->contours.items[c];
        float along = 0;
        for (int i = 0; i < contour.count; i++) {
            KmLine line = outline_segment(edge, contour, i);
            bool last = !contour.closed && i == contour.count - 1;
            float length = last ? step : km_distance(line.a, line.b);
            while (along < length) {
                KmVec2 p = last ? line.a : km_lerp(line.a, line.b, along / length);
                double distance = distance_to_outline(other, p);
                if (inside(other, p)) distance = -distance;
                range = (Range){fmin(range.least, distance), fmax(range.most, distance)};
                along += step;
            }
            along -= length;
        }
    }
    return range;
}

TEST(every_pair_of_kinds_hits_and_contains) {
    km_seed(3);
    int hits = 0, misses = 0, held = 0;
    for (int trial = 0; trial < 2 * SHAPE_KINDS * SHAPE_KINDS; trial++) {
        KmShape a = prepare(0, trial), b = prepare(1, trial / SHAPE_KINDS);
        Range from_a = sample_edge(&edges[0], &edges[1], 3),
              from_b = sample_edge(&edges[1], &edges[0], 3);
        double gap = fmin(from_a.least, from_b.least);
        assert_int_equal(km_hits(a, b), km_hits(b, a));
        if (gap < -DOUBT) assert_true(km_hits(a, b) && ++hits);
        if (gap > 3) assert_true(!km_hits(a, b) && ++misses);
        if (from_b.most > DOUBT) assert_false(km_contains(a, b));
        if (edges[1].points.count && from_b.most == 0 && from_a.least > 3)
            assert_true(km_contains(a, b) && ++held);
        if (edges[0].points.count) assert_true(km_contains(a, a));
    }
    assert_true(hits > 200 && misses > 200 && held > 5);
}

TEST(rays_stop_where_marching_does) {
    km_seed(4);
    int hits = 0;
    for (int trial = 0; trial < 60 * SHAPE_KINDS; trial++) {
        KmShape shape = prepare(0, trial);
        KmVec2 origin = anywhere(), direction = km_direction(origin, km_vec2(100, 100));
        KmRayHit hit = km_ray_cast(shape, origin, km_mul(direction, 7));
        if (distance_to_outline(edges, origin) < DOUBT) continue;
        if (inside(edges, origin)) {
            assert_true(hit.hit && hit.distance == 0);
            continue;
        }
        // No point before the hit may be inside, and a march may not reach the edge head on.
        for (float along = 0; along < fminf(hit.distance - 1, 300);) {
            KmVec2 p = km_advance(origin, direction, along);
            double clear = distance_to_outline(edges, p);
            if (clear > DOUBT) assert_false(inside(edges, p));
            along += (float)fmax(clear, 0.2);
        }
        float reach = fminf(hit.distance - 0.01f, 300);
        if (km_hits(km_line(origin, km_advance(origin, direction, reach)), shape))
            assert_true(hit.hit &&
                        distance_to_outline(edges, km_advance(origin, direction, reach)) < DOUBT);
        if (!hit.hit) continue;
        hits++;
        assert_near(km_distance(hit.point, origin), hit.distance, 1e-3);
        assert_near(distance_to_outline(edges, hit.point), 0, DOUBT);
        assert_near(km_length(hit.normal), 1, 1e-5);
        assert_true(km_dot(hit.normal, direction) <= 0);
    }
    assert_true(hits > 300);
}

static void use_every_verb(KmShape shape, KmShape other, KmVec2 p) {
    assert_int_equal(km_hits(shape, other), km_hits(other, shape));
    km_hits(shape, p);
    km_contains(shape, other);
    km_contains(other, shape);
    km_closest(shape, p);
    km_closest_on_edge(shape, p);
    km_random_in(shape);
    assert_true(km_ray_cast(shape, km_vec2(0, 0), p).distance >= 0);
    assert_true(km_bounds(shape).w >= 0 && km_area(shape) >= 0 && km_perimeter(shape) >= 0);
    assert_near(km_length(km_along(shape, p.x).direction), 1, 1e-5);
}

TEST(odd_numbers_in_any_field_are_harmless) {
    const float odd[] = {0, -1, 1e-42f, 1e9f, 1e20f, -3e38f, INFINITY, NAN};
    km_seed(5);
    capture_log();
    for (int trial = 0; trial < 60 * SHAPE_KINDS; trial++) {
        KmShape shape = shape_in_slot(0, trial);
        float value = odd[km_random_int(0, 7)], *fields = (float *)&shape.as;
        int field = km_random_int(-2, 7);
        bool is_count = (shape.kind == KM_SHAPE_NGON && field == 3) ||
                        (shape.kind == KM_SHAPE_STAR && field == 4);
        if (field == -2)
            shape.margin = value;
        else if (field == -1 || is_count || shape.kind >= KM_SHAPE_POLYGON)
            shape.offset.x = value;
        else
            fields[field] = value;
        use_every_verb(shape, shape_in_slot(1, km_random_int(0, 99)), km_vec2(odd[trial % 8], 90));
    }
    use_every_verb((KmShape){}, km_shape(km_path(nullptr, 4)), km_vec2(0, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_hit_and_find_their_closest),
        cmocka_unit_test(bounds_and_random_points_fit_the_shape),
        cmocka_unit_test(every_pair_of_kinds_hits_and_contains),
        cmocka_unit_test(rays_stop_where_marching_does),
        cmocka_unit_test(odd_numbers_in_any_field_are_harmless),
    };
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    km__outline_free(&edges[0]);
    km__outline_free(&edges[1]);
    return failures;
}
