#include "support/test.h"

enum { MOST = 700, LAYOUTS = 7 };

static KmRect random_box(int layout, int i) {
    KmVec2 at = km_random_in(km_rect(0, 0, 500, 500));
    float size = km_random(0, 20);
    switch (layout) {
    case 0: return km_rect(at.x, at.y, size, -size);
    case 1: return km_rect(at.x / 100 + (float)(i % 3) * 1e6f, at.y / 100, size / 100, size / 100);
    case 2: return km_rect(at.x, at.y, expf(size / 2 - 4), expf(km_random(-4, 6)));
    case 3: return km_rect(5, 5, 1, 1);
    case 4: return km_rect(floorf(at.x / 20), floorf(at.y / 20), 1, 0);
    case 5: return km_rect(ldexpf(i % 2 ? 1 : -1, i % 250 - 125), 0, ldexpf(1, i % 250 - 125), 1);
    default: return km_rect(i % 9 ? at.x : NAN, at.y, i % 11 ? size : INFINITY, size);
    }
}

static bool touches(KmRect a, KmRect b) {
    return isfinite(a.x + a.w) && isfinite(b.x + b.w) &&
           fmaxf(fminf(a.x, a.x + a.w), fminf(b.x, b.x + b.w)) <=
               fminf(fmaxf(a.x, a.x + a.w), fmaxf(b.x, b.x + b.w)) &&
           fmaxf(fminf(a.y, a.y + a.h), fminf(b.y, b.y + b.h)) <=
               fminf(fmaxf(a.y, a.y + a.h), fmaxf(b.y, b.y + b.h));
}

static int fill(KmBroadphase broadphase, KmRect *boxes, int layout) {
    km_broadphase_clear(broadphase);
    int count = km_random_int(0, km_chance(0.3f) ? 20 : MOST);
    for (int i = 0; i < count; i++)
        assert_int_equal(km_broadphase_add(broadphase, boxes[i] = random_box(layout, i)), i);
    return count;
}

static void check_pairs(KmPairs pairs, const KmRect *a, int a_count, const KmRect *b, int b_count) {
    static char seen[MOST][MOST];
    memset(seen, 0, sizeof seen);
    km_each(KmPair, pair, pairs) seen[pair->a][pair->b]++;
    int wrong = 0;
    for (int i = 0; i < a_count; i++)
        for (int j = 0; j < b_count; j++)
            wrong += seen[i][j] != ((a != b || i < j) && touches(a[i], b[j]));
    assert_int_equal(wrong, 0);
}

TEST(it_finds_what_trying_every_pair_finds) {
    km_seed(11);
    KmBroadphase first = km_broadphase(), second = km_broadphase();
    static KmRect a[MOST], b[MOST];
    for (int round = 0; round < 10 * LAYOUTS; round++) {
        int a_count = fill(first, a, round % LAYOUTS),
            b_count = fill(second, b, round / LAYOUTS % LAYOUTS);
        check_pairs(km_broadphase_pairs(first), a, a_count, a, a_count);
        check_pairs(km_broadphase_between(first, second), a, a_count, b, b_count);

        KmRect area = random_box(2, 0);
        KmIndexes near = km_broadphase_query(first, area);
        int expected = 0;
        for (int i = 0; i < a_count; i++) expected += touches(a[i], area);
        assert_int_equal(near.count, expected);
        km_each(int, index, near) assert_true(touches(a[*index], area));
    }
}

TEST(a_box_added_after_a_question_is_in_the_next_answer) {
    KmBroadphase near = km_broadphase();
    for (int i = 0; i < 100; i++) {
        km_broadphase_add(near, km_rect(i, 0, 1, 1));
        assert_int_equal(km_broadphase_pairs(near).count, i);
    }
    assert_int_equal(km_broadphase_query(near, km_circle(km_vec2(10.5f, 3), 2)).count, 5);
    assert_int_equal(km_broadphase_query(near, km_line(km_vec2(3.5f, -1), km_vec2(1.5f, 9))).count,
                     3);
    km_free(near);
    capture_log();
    assert_int_equal(km_broadphase_pairs(near).count, 0);
    assert_contains(logged_text(), "broad phase was used after km_free");
}

TEST(queries_between_adds_see_every_box_so_far) {
    km_seed(12);
    KmBroadphase near = km_broadphase();
    static KmRect boxes[MOST];
    for (int layout = 0; layout < LAYOUTS; layout++) {
        km_broadphase_clear(near);
        for (int count = 0; count < MOST;) {
            for (int more = km_random_int(0, 9); more > 0 && count < MOST; more--, count++)
                km_broadphase_add(near, boxes[count] = random_box(layout, count));
            KmRect area = random_box(2, 0);
            int expected = 0;
            for (int i = 0; i < count; i++) expected += touches(boxes[i], area) ? i + 1 : 0;
            km_each(int, index, km_broadphase_query(near, area)) expected -= *index + 1;
            assert_int_equal(expected, 0);
        }
        check_pairs(km_broadphase_pairs(near), boxes, MOST, boxes, MOST);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_what_trying_every_pair_finds),
        cmocka_unit_test(a_box_added_after_a_question_is_in_the_next_answer),
        cmocka_unit_test(queries_between_adds_see_every_box_so_far),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
