// Casting a ray at the triangles of a solid.
#include "draw/texture.h"
#include "mesh/solid.h"
#include "mesh/space.h"

// Neighbours in a mesh's list mostly lie together, so one box rules out this many corners at once.
constexpr int CHUNK = 3 * 128;

static void measure_chunks(Mesh *mesh) {
    for (int first = 0; first < corner_count(mesh); first += CHUNK) {
        Box box = EMPTY_BOX;
        for (int i = first; i < min_int(first + CHUNK, corner_count(mesh)); i++)
            box = joined(box, (Box){corner_of(mesh, i)->position, corner_of(mesh, i)->position});
        BUFFER_PUSH(mesh->chunks, box);
    }
}

// Whether the ray's line passes through a box: no direction across the line parts the two.
static bool may_meet(KmRay3d ray, Box box, const KmTransform3d *place, float swell) {
    KmVec3 offset = km_vec3_sub(transformed_point(place, center_of(box)), ray.origin);
    KmVec3 reach = transformed_reach(place, box, fabsf(swell)), d = absolute(ray.direction);
    KmVec3 apart = absolute(km_vec3_cross(offset, ray.direction));
    float slack = 1e-5f * (largest(absolute(offset)) + largest(reach));
    return apart.x <= reach.y * d.z + reach.z * d.y + slack &&
           apart.y <= reach.z * d.x + reach.x * d.z + slack &&
           apart.z <= reach.x * d.y + reach.y * d.x + slack;
}

// Triangles that share an edge work it out from the same numbers, so no ray slips between them.
static double side_of(KmVec2 a, KmVec2 b) {
    return (double)a.x * (double)b.y - (double)a.y * (double)b.x;
}

// Of length 1. The edges are normalised first, since their product may be out of a float's range.
static KmVec3 normal_facing(KmVec3 direction, const KmVec3 corners[3]) {
    KmVec3 normal =
        km_vec3_normalize(km_vec3_cross(km_vec3_normalize(km_vec3_sub(corners[1], corners[0])),
                                        km_vec3_normalize(km_vec3_sub(corners[2], corners[0]))));
    // Rounding can let a ray meet a face that has no area.
    if (!(km_vec3_length(normal) > 0)) normal = direction;
    return km_vec3_mul(normal, km_vec3_dot(normal, direction) > 0 ? -1 : 1);
}

static void try_face(KmRayHit3d *pick, KmRay3d ray, const KmVec3 across[2], const KmVec3 corners[3],
                     int face) {
    KmVec2 seen[3];
    double weights[3], distance = 0;
    for (int i = 0; i < 3; i++) {
        KmVec3 offset = km_vec3_sub(corners[i], ray.origin);
        seen[i] = km_vec2(km_vec3_dot(offset, across[0]), km_vec3_dot(offset, across[1]));
    }
    for (int i = 0; i < 3; i++) weights[i] = side_of(seen[(i + 1) % 3], seen[(i + 2) % 3]);
    double sum = weights[0] + weights[1] + weights[2];
    for (int i = 0; i < 3; i++) {
        if (sum == 0 || weights[i] * sum < 0) return;
        distance += weights[i] / sum *
                    (double)km_vec3_dot(km_vec3_sub(corners[i], ray.origin), ray.direction);
    }
    if (!(distance >= 0 && distance < (double)pick->distance)) return;
    *pick = (KmRayHit3d){true, (float)distance,
                         km_vec3_advance(ray.origin, ray.direction, (float)distance),
                         normal_facing(ray.direction, corners), face};
}

static void try_mesh(KmRayHit3d *pick, KmRay3d ray, Mesh *mesh, const KmTransform3d *place,
                     float swell) {
    if (!may_meet(ray, mesh->bounds, place, swell)) return;
    if (!mesh->chunks.count) measure_chunks(mesh);
    KmVec3 aside =
        km_vec3_cross(ray.direction, fabsf(ray.direction.y) < 0.7f ? KM_Y_AXIS : KM_X_AXIS);
    const KmVec3 across[] = {aside, km_vec3_cross(ray.direction, aside)};
    for (int chunk = 0; chunk < mesh->chunks.count; chunk++) {
        if (!may_meet(ray, mesh->chunks.items[chunk], place, swell)) continue;
        int end = min_int((chunk + 1) * CHUNK, corner_count(mesh));
        for (int first = chunk * CHUNK; first < end; first += 3) {
            KmVec3 corners[3];
            for (int i = 0; i < 3; i++)
                corners[i] = placed_vertex(corner_of(mesh, first + i), place, swell);
            try_face(pick, ray, across, corners, first / 3);
        }
    }
}

KmRayHit3d km_ray_cast3d(KmShape3d solid, KmRay3d ray) {
    KmRayHit3d pick = {.distance = INFINITY};
    if (!km__is_solid(&solid) || !is_finite(ray.direction)) return pick;
    ray.direction = km_vec3_normalize(ray.direction);
    KmTransform3d place = place_of(&solid, km__transform_3d());
    Mesh *mesh = nullptr;
    if (solid.kind < KM_SHAPE3D_MODEL) {
        mesh = km__primitive(solid.kind, INFINITY);
    } else if (solid.kind == KM_SHAPE3D_MODEL) {
        mesh = km__handle_get(&km__mesh_type, solid.handle);
    } else if (solid.kind == KM_SHAPE3D_BILLBOARD && km__stage() && km__stage()->sees) {
        KmVec2 size = km_texture_size((KmTexture){solid.handle});
        place = km__place_billboard(&solid, size.x / size.y, false);
        mesh = km__primitive(KM_SHAPE3D_PLANE, 0);
    }
    if (mesh) try_mesh(&pick, ray, mesh, &place, swell_of(&solid));
    return pick;
}
