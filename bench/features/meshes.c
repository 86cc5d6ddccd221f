// Meshes and drawing in three dimensions. The suite `meshes` has the comparisons with peers.
#include "case.h"

static const KmCamera3d camera = {{0, 0, 150}, .field_of_view = 1};

// A ball of about `count` triangles.
static KmMesh ball(int count) { return km_mesh_from(km_sphere(KM_ORIGIN, 40), (int)sqrtf(count)); }

static KmVec3 *corners(int triangles) {
    KmMesh source = ball(triangles);
    KmVec3 *points = km_allocate(3 * triangles * sizeof *points);
    REPEAT(3 * triangles)
        points[i] = km_mesh_face(source, i / 3 % km_mesh_face_count(source)).positions[i % 3];
    return points;
}

CASE("km_mesh_from", "triangle", 400, 100000) {
    ROUNDS(n) km_free(ball(n));
}

CASE("km_mesh_update in every frame", "triangle", 400, 100000) {
    KmVec3 *points = corners(n);
    KmMesh mesh = km_mesh(points, 3 * n);
    FRAMES(n) {
        km_mesh_update(mesh, points, 3 * n);
        km_with(km_look_through3d(camera)) km_draw3d(km_model(mesh, KM_ORIGIN, 1), KM_WHITE);
    }
}

CASE("km_shatter", "triangle", 400, 100000) {
    KmMesh mesh = ball(n);
    ROUNDS(n) km_free(km_shatter(mesh, KM_BLAST));
}

CASE("km_ray_cast3d, by triangles", "ray", 400, 100000) {
    KmShape3d model = km_model(ball(n), KM_ORIGIN, 1);
    KmVec2 *aims = scatter(16, km_rect(-0.2f, -0.2f, 0.4f, 0.4f));
    ROUNDS(16)
        REPEAT(16) KEEP(km_ray_cast3d(model, (KmRay3d){camera.eye, {aims[i].x, aims[i].y, -1}}));
}

CASE("km_mesh_load, OBJ with many materials", "material", 100, 5000) {
    Text obj = {}, mtl = {};
    append(&obj, "mtllib parts.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\n");
    REPEAT(n) append(&obj, "usemtl m%d\nf 1 2 3\n", i);
    REPEAT(n) append(&mtl, "newmtl m%d\nKd 1 0 %g\n", i, (double)i / n);
    write_file("parts.obj", obj.items);
    write_file("parts.mtl", mtl.items);
    ROUNDS(n) km_free(km_mesh_load("parts.obj"));
}

static KmMesh meshes[5000];
static KmTexture pictures[100];

// Solids in one scene, each with a place `at` of its own.
#define SOLIDS(name, ...)                                                           \
    CASE(name, "solid", 100, km_count(meshes)) {                                    \
        KmVec2 *places = scatter(n, km_rect(-50, -50, 100, 100));                   \
        REPEAT(n) meshes[i] = km_mesh_from(km_box(KM_ORIGIN, km_vec3(1, 1, 1)), 0); \
        REPEAT(km_count(pictures)) pictures[i] = km_texture(km_image(16, 16));      \
        FRAMES(n)                                                                   \
            km_with(km_look_through3d(camera))                                      \
                REPEAT(n) {                                                         \
                    KmVec3 at = {places[i].x, places[i].y, i % 50};                 \
                    __VA_ARGS__;                                                    \
                }                                                                   \
    }

SOLIDS("spheres", km_draw3d(km_sphere(at, 1), KM_CORAL))
SOLIDS("turned boxes", km_with(km_translate3d(at), km_rotate3d(KM_Y_AXIS, i))
                           km_draw3d(km_box(KM_ORIGIN, km_vec3(1, 1, 1)), KM_CORAL))
SOLIDS("translucent, of two kinds",
       km_draw3d(i % 2 ? km_sphere(at, 1) : km_cone(at, 1, 1), km_faded(KM_CORAL, 0.5f)))
SOLIDS("tori of many thicknesses", km_draw3d(km_torus(at, 1, 0.1f + i * 1e-4f), KM_CORAL))
SOLIDS("a mesh for each", km_draw3d(km_model(meshes[i], at, 1), KM_CORAL))
SOLIDS("billboards of 100 pictures", km_draw3d(km_billboard(pictures[i % 100], at, 1), KM_WHITE))
SOLIDS("lines", km_draw3d(km_line3d(at, KM_ORIGIN, 2), KM_CORAL))
SOLIDS("a light for each",
       km_with(km_point_light(at, 9, KM_GOLD)) km_draw3d(km_sphere(at, 1), KM_CORAL))
SOLIDS("km_to_screen3d", KEEP(km_to_screen3d(camera, at)))
