#include "mesh/primitives.h"

#include "base/exit.h"

constexpr int FEWEST_SIDES = 12;
constexpr int LEVELS = 4;

static void add_vertex(Mesh *mesh, KmVec3 position, KmVec3 normal, KmVec2 uv) {
    Vertex vertex = {.position = position, .color = WHITE_PIXEL, .uv = uv};
    set_normal(&vertex, normal);
    BUFFER_PUSH(mesh->geometry.vertices, vertex);
}

static void add_face(Mesh *mesh, int a, int b, int c) {
    const int corners[] = {a, b, c};
    for (int i = 0; i < 3; i++) BUFFER_PUSH(mesh->geometry.indices, (uint32_t)corners[i]);
}

// A texture's top is towards `up`.
static void add_square(Mesh *mesh, KmVec3 normal, KmVec3 up, float offset) {
    int first = mesh->geometry.vertices.count;
    KmTransform3d frame = {km_vec3_cross(up, normal), up, normal, {0, 0, 0}};
    for (int i = 0; i < 4; i++) {
        KmVec2 uv = {(float)(i & 1), (float)(i >> 1)};
        KmVec3 local = {uv.x - 0.5f, 0.5f - uv.y, offset};
        add_vertex(mesh, transformed_vector(&frame, local), normal, uv);
    }
    add_face(mesh, first, first + 2, first + 1);
    add_face(mesh, first + 1, first + 2, first + 3);
}

// A point of an outline that is spun about the y axis. `x` is the distance from that.
typedef struct Ring {
    KmVec2 at, normal;
} Ring;

// Gives the outline from the top of a texture, where `v` is 0, to its bottom.
typedef Ring Outline(float v);

static Ring sphere(float v) {
    KmVec2 at = {v < 1 ? sinf(KM_PI * v) : 0, cosf(KM_PI * v)};
    return (Ring){at, at};
}

static Ring torus(float v) {
    KmVec2 out = km_polar(1, v < 1 ? KM_PI - KM_TAU * v : KM_PI);
    return (Ring){km_advance(km_vec2(1, 0), out, TORUS_THICKNESS), out};
}

static Ring tube(float v) { return (Ring){{1, 0.5f - v}, {1, 0}}; }
static Ring slope(float v) { return (Ring){{v, 0.5f - v}, {1, 1}}; }
static Ring top(float v) { return (Ring){{v, 0.5f}, {0, 1}}; }
static Ring bottom(float v) { return (Ring){{1 - v, -0.5f}, {0, -1}}; }

// The middle of a texture faces +z. A disc takes the round middle of it.
static void add_spun(Mesh *mesh, Outline *outline, int sides, int bands) {
    int first = mesh->geometry.vertices.count, row = sides + 1;
    for (int band = 0; band <= bands; band++) {
        float v = (float)band / (float)bands;
        Ring ring = outline(v);
        for (int side = 0; side <= sides; side++) {
            KmVec2 turn =
                km_polar(1, KM_TAU * (float)(side < sides ? side : 0) / (float)sides - KM_PI);
            KmVec3 at = {ring.at.x * turn.y, ring.at.y, ring.at.x * turn.x};
            KmVec2 uv = {(float)side / (float)sides, v};
            if (outline == top || outline == bottom)
                uv = km_vec2((1 + at.x) / 2, (1 + at.z * ring.normal.y) / 2);
            add_vertex(mesh, at,
                       km_vec3(ring.normal.x * turn.y, ring.normal.y, ring.normal.x * turn.x), uv);
        }
    }
    for (int band = 0; band < bands; band++) {
        bool from_point = band == 0 && outline(0).at.x == 0;
        bool to_point = band == bands - 1 && outline(1).at.x == 0;
        for (int a = first + band * row, end = a + sides; a < end; a++) {
            if (!from_point) add_face(mesh, a, a + row, a + 1);
            if (!to_point) add_face(mesh, a + 1, a + row, a + row + 1);
        }
    }
}

Mesh km__build_primitive(KmShape3dKind kind, int sides) {
    Mesh mesh = {.closed = kind != KM_SHAPE3D_PLANE};
    const KmVec3 away = {0, 0, -1};
    if (kind == KM_SHAPE3D_PLANE) add_square(&mesh, KM_Y_AXIS, away, 0);
    for (int sign = -1; kind == KM_SHAPE3D_BOX && sign <= 1; sign += 2) {
        add_square(&mesh, km_vec3((float)sign, 0, 0), KM_Y_AXIS, 0.5f);
        add_square(&mesh, km_vec3(0, (float)sign, 0), km_vec3_mul(away, (float)sign), 0.5f);
        add_square(&mesh, km_vec3(0, 0, (float)sign), KM_Y_AXIS, 0.5f);
    }
    if (kind == KM_SHAPE3D_SPHERE) add_spun(&mesh, sphere, sides, max_int(sides / 2, 2));
    if (kind == KM_SHAPE3D_TORUS) add_spun(&mesh, torus, sides, max_int(sides / 2, 3));
    if (kind == KM_SHAPE3D_CYLINDER) add_spun(&mesh, top, sides, 1);
    if (kind == KM_SHAPE3D_CYLINDER) add_spun(&mesh, tube, sides, 1);
    // In one band, light and textures would bend at each of the slope's long edges.
    if (kind == KM_SHAPE3D_CONE) add_spun(&mesh, slope, sides, min_int((sides + 11) / 12, 8));
    if (kind == KM_SHAPE3D_CYLINDER || kind == KM_SHAPE3D_CONE) add_spun(&mesh, bottom, sides, 1);
    km__finish_mesh(&mesh);
    return mesh;
}

static Mesh shared[KM_SHAPE3D_TORUS + 1][LEVELS];

static void free_shared(void) {
    for (int kind = 0; kind < km_count(shared); kind++)
        for (int level = 0; level < LEVELS; level++) km__release_mesh(&shared[kind][level]);
}

Mesh *km__primitive(KmShape3dKind kind, float pixels) {
    // With n sides, a circle is off by r * (pi / n)^2 / 2: a quarter of a pixel at r = 7 for 12.
    int level = kind < KM_SHAPE3D_SPHERE ? 0 : !(pixels < 7) + !(pixels < 28) + !(pixels < 112);
    Mesh *mesh = &shared[kind][level];
    if (UNLIKELY(!mesh->parts.count)) {
        km__on_exit(EXIT_CACHES, free_shared);
        *mesh = km__build_primitive(kind, FEWEST_SIDES << level);
    }
    return mesh;
}
