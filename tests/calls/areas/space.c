// Three dimensions: vectors, cameras, meshes, lights and solids.
#include "calls/area.h"
#include "calls/assets.h"

static KmVec3 any_vec3(void) {
    return km_vec3(any_float(-2, 2), any_float(-2, 2), any_float(-2, 2));
}

static float any_extent(void) { return any_float(0, 2); }

static KmCamera3d any_camera(void) {
    KmVec3 eye = km_vec3_mul(any_vec3(), 3), target = MAYBE(any_vec3());
    KmCamera3d camera = any_bool() ? km_perspective(eye, target, any_float(0.1f, 3))
                                   : km_orthographic(eye, target, any_float(1, 9));
    camera.roll = MAYBE(any_angle());
    camera.nearest = MAYBE(any_share());
    camera.area = MAYBE(any_rect());
    camera.hard = any_bool();
    return camera;
}

static KmShape3d any_solid(void) {
    int kind = any_enum(KM_SHAPE3D_LINE + 1);
    KmVec3 at = MAYBE(any_vec3());
    switch (kind) {
    case KM_SHAPE3D_BOX: return km_box(at, any_vec3());
    case KM_SHAPE3D_PLANE: return km_plane(at, any_vector(3));
    case KM_SHAPE3D_SPHERE: return km_sphere(at, any_extent());
    case KM_SHAPE3D_CYLINDER: return km_cylinder(at, any_extent(), any_extent());
    case KM_SHAPE3D_CONE: return km_cone(at, any_extent(), any_extent());
    case KM_SHAPE3D_TORUS: return km_torus(at, any_extent(), any_extent());
    case KM_SHAPE3D_MODEL: return km_model(any_mesh(), at, any_extent());
    case KM_SHAPE3D_SHARDS:
        return km_shards(any_shatter(), at, any_extent(), any_extent(), below(9));
    case KM_SHAPE3D_BILLBOARD: return km_billboard(any_texture(), at, any_extent());
    case KM_SHAPE3D_LINE: return km_line3d(at, any_vec3(), any_float(0, 9));
    default: return (KmShape3d){kind, at, any_vec3(), any_share(), any_handle(), 0};
    }
}

static void vector_calls(void) {
    SELDOM(expect_sane(
        km_vec3_cross(km_vec3_add(any_vec3(), any_vec3()), km_vec3_sub(any_vec3(), any_vec3()))));
    SELDOM(expect_sane(km_vec3_dot(any_vec3(), any_vec3()) + km_vec3_length(any_vec3()) +
                       km_vec3_distance(any_vec3(), any_vec3())));
    SELDOM(expect_sane(km_vec3_lerp(km_vec3_normalize(any_vec3()),
                                    km_vec3_advance(any_vec3(), any_vec3(), any_seconds()),
                                    any_share())));
    SELDOM(expect_sane(km_vec3_rotated(any_vec3(), MAYBE(any_vec3()), any_angle())));
    SELDOM(expect_sane(km_orbited(any_camera(), any_angle(), any_angle()).eye));
    CALL(KmCamera3d camera = any_camera(); km_orbit(OR_NULL(&camera)));
    CALL(expect_sane(km_to_ray(any_camera(), any_point())));
    CALL(expect_sane(km_to_screen3d(any_camera(), any_vec3())));
}

static const KmVec3 *any_vec3s(int count) {
    KmVec3 *vectors = lend_items(count, sizeof *vectors);
    for (int i = 0; i < count; i++) vectors[i] = any_vec3();
    return vectors;
}

static const KmVertices *any_vertices(void) {
    KmVertices *vertices = lend(sizeof *vertices);
    int count = is_wild() ? any_count(9) : 3 + 3 * below(4);
    KmVec2 *uvs = MAYBE(lend_items(count, sizeof *uvs));
    for (int i = 0; uvs && i < count; i++) uvs[i] = any_vector(2);
    int index_count = is_wild() ? any_count(9) : MAYBE(3 * below(9));
    uint32_t *indices = index_count ? lend_items(index_count, sizeof *indices) : nullptr;
    for (int i = 0; i < index_count; i++) indices[i] = any_int(0, count > 0 ? count - 1 : 0);
    *vertices = (KmVertices){
        any_vec3s(count), count,      MAYBE(any_vec3s(count)), uvs, MAYBE(any_colors(count)),
        indices,          index_count};
    return OR_NULL(vertices);
}

static KmFlight any_flight(void) {
    return (KmFlight){
        {any_share(), any_share()}, any_share(), any_angle(), {any_extent(), any_extent()}};
}

// A round solid of many sides has millions of faces, and is slow to draw and break by right.
static void keep_if_small(KmMesh mesh) {
    if (km_mesh_face_count(mesh) < 2000)
        keep(MESH, mesh.id);
    else
        km_free(mesh);
}

static void mesh_calls(void) {
    MAKE(MESH, km_mesh_new(any_vertices()));
    MAKE(MESH, km_mesh_load(any_path_of("a.obj", "a.gltf")));
    SELDOM(keep_if_small(km_mesh_from(any_solid(), any_int(3, 12))));
    CALL(km_mesh_replace(any_mesh(), any_vertices()));
    SELDOM(km_mesh_bounds(any_mesh()));
    CALL(km_mesh_face(any_mesh(), any_int(0, 5)));
    MAKE(SHATTER, km_shatter(any_mesh(), any_bool() ? KM_BLAST
                                                    : (KmBlast){any_flight(), any_flight(),
                                                                any_extent(), any_vec3()}));
    SELDOM(expect_within(km_shatter_duration(any_shatter()), 0, INFINITY));
}

static void draw_any_solid(void) {
    km_shape3d_draw(any_solid(),
                    OPTIONS(KmMaterial, any_color(), MAYBE(any_texture()), MAYBE(any_rect()),
                            MAYBE(any_share()), MAYBE(any_share()), any_bool()));
}

static void cast_ray(void) {
    KmVec3 from = km_vec3_mul(any_vec3(), 3);
    KmRayHit3d hit =
        km_ray_cast3d(any_solid(), (KmRay3d){from, km_vec3_sub(MAYBE(any_vec3()), from)});
    expect_within(hit.distance, hit.hit ? 0 : INFINITY, INFINITY);
    if (hit.hit) expect_within(km_vec3_length(hit.normal), 0.999, 1.001);
}

static void scene_calls(void) {
    OFTEN(km_look_through3d(any_camera()));
    CALL(km_translate3d(any_vec3()));
    CALL(km_rotate3d(any_vec3(), any_angle()));
    SELDOM(km_stretch3d(any_vec3()));
    SELDOM(km_transform3d((KmTransform3d){any_vec3(), any_vec3(), any_vec3(), any_vec3()}));
    CALL(km_ambient_light(any_color()));
    CALL(km_directional_light(any_vec3(), any_color()));
    CALL(for (int i = below(6); i >= 0; i--) km_point_light(any_vec3(), any_length(), any_color()));
    CALL(km_haze(any_float(0, 9), any_float(0, 9), any_color()));
    OFTEN(draw_any_solid());
    CALL(km_with(km_look_through3d(any_camera())) for (int i = below(9); i >= 0; i--)
             draw_any_solid());
    OFTEN(cast_ray());
}

void space_calls(void) {
    vector_calls();
    mesh_calls();
    scene_calls();
}
