#include "mesh/solid.h"

#include "base/log.h"
#include "mesh/space.h"

constexpr int MOST_SIDES = 2048;

KmTransform3d km__place_billboard(const KmShape3d *solid, float aspect, bool upright) {
    const View *view = &km__stage()->view;
    KmTransform3d place = place_of(solid, km__transform_3d());
    KmVec3 right = view->right, up = view->up;
    if (upright) {
        up = km_vec3_normalize(km__transform_3d()->y);
        right = km_vec3_normalize(km_vec3_advance(right, up, -km_vec3_dot(right, up)));
    }
    return (KmTransform3d){km_vec3_mul(right, km_vec3_length(place.x) * aspect),
                           km_vec3_cross(right, up), km_vec3_mul(up, -km_vec3_length(place.y)),
                           place.origin};
}

bool km__is_solid(const KmShape3d *solid) {
    bool known = (unsigned)solid->kind <= KM_SHAPE3D_LINE;
    if (!known) km_log("a solid is of kind %d, which there is not", (int)solid->kind);
    return known;
}

static const char *fault_of(const KmShape3d *solid, int sides) {
    if ((unsigned)solid->kind > KM_SHAPE3D_MODEL)
        return "only boxes, planes, round solids and models have one";
    if (solid->kind == KM_SHAPE3D_MODEL)
        return km__handle_peek(&km__mesh_type, solid->handle) ? nullptr : "its model is not ok";
    if (solid->kind >= KM_SHAPE3D_SPHERE && (sides < 3 || sides > MOST_SIDES))
        return km_format("it can have from 3 to %d sides, not %d", MOST_SIDES, sides);
    return nullptr;
}

static void reverse_triangles(Geometry *geometry) {
    for (int i = 0; i < geometry->indices.count; i += 3) {
        uint32_t *corners = &geometry->indices.items[i], first = corners[0];
        corners[0] = corners[1], corners[1] = first;
    }
    for (int i = 0; !geometry->indices.count && i < geometry->vertices.count; i += 3) {
        Vertex *corners = &geometry->vertices.items[i], first = corners[0];
        corners[0] = corners[1], corners[1] = first;
    }
}

// Gives NULL, or the fault.
static const char *move_vertices(Mesh *mesh, const KmTransform3d *place, float swell) {
    KmTransform3d of_normals = normal_transform(place);
    Geometry *geometry = &mesh->geometry;
    for (int i = 0; i < geometry->vertices.count; i++) {
        Vertex *vertex = &geometry->vertices.items[i];
        vertex->position = placed_vertex(vertex, place, swell);
        if (!is_finite(vertex->position)) return "it has a NaN or infinite number in it";
        set_normal(vertex, transformed_vector(&of_normals, normal_of(vertex)));
    }
    if (mirrors(place)) reverse_triangles(geometry);
    km__finish_mesh(mesh);
    return nullptr;
}

KmMesh km_mesh_from(KmShape3d solid, int sides) {
    const char *fault = fault_of(&solid, sides);
    if (!fault) {
        Mesh mesh = {};
        if (solid.kind == KM_SHAPE3D_MODEL)
            fault = km__copy_mesh(km__handle_peek(&km__mesh_type, solid.handle), false, &mesh);
        else
            mesh = km__build_primitive(solid.kind, sides);
        KmTransform3d place = place_of(&solid, &IDENTITY_3D);
        if (!fault) fault = move_vertices(&mesh, &place, swell_of(&solid));
        if (!fault) return km__mesh_handle(mesh);
        km__release_mesh(&mesh);
    }
    return (KmMesh){km_handle_failed(&km__mesh_type, "cannot make a mesh of a solid: %s", fault)};
}
