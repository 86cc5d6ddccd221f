#include "base/memory.h"
#include "frames.h"
#include "support/heap.h"

TEST(a_steady_frame_allocates_nothing) {
    KmTilemap map = km_tilemap_parse("....\n.bb.\n....", ".b", 10);
    km_define_tile(map, 'b', .solid = true);
    KmBroadphase near = km_broadphase();
    KmParticles smoke = km_particles(.life = {0.5f, 0.5f}, .size = {4, 4});
    KmRunner hero = {.body.box = {10, 0, 10, 10}, .gravity = 100};
    for (int frame = 0; frame < 2000; frame++, run_frames(1, 60)) {
        if (frame == 200) allocations = 0;
        km_reset_frame_memory();
        km_move_runner(&hero, (KmWorld){.map = map}, km_dt());
        assert_int_equal(km_find_route(map, km_cell(0, 1), km_cell(3, 1)).count, 6);
        km_broadphase_clear(near);
        for (int i = 0; i < 100; i++) km_broadphase_add(near, km_rect(i, 0, 1, 1));
        assert_int_equal(km_broadphase_pairs(near).count, 99);
        km_emit(smoke, km_vec2(0, 0), 1000, KM_WHITE); // and is never drawn
    }
    assert_int_equal(allocations, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_frame_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
