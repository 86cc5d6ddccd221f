#include "mesh/shatter.h"

static void destroy(void *object) {
    km__release_mesh(&((Shatter *)object)->mesh);
    free(object);
}

const KmHandleType km__shatter_type = {"shatter", destroy};

static float sum_of(KmFlight flight) {
    return flight.speed.low + flight.speed.high + flight.scatter + flight.spin + flight.life.low +
           flight.life.high;
}

static const char *fault_of(KmMesh handle, const Mesh *mesh, const KmBlast *blast) {
    if (!mesh) return *km_error(handle) ? "it is not ok" : "the handle is of another type";
    if (corner_count(mesh) > 3 * KM_MAX_SHATTER_TRIANGLES)
        return km_format("it has over %d triangles", KM_MAX_SHATTER_TRIANGLES);
    if (!isfinite(sum_of(blast->faces) + sum_of(blast->edges) + blast->edge_width) ||
        !is_finite(blast->gravity))
        return "the blast has a NaN or infinite number in it";
    return nullptr;
}

static KmFlight in_units(KmFlight flight, float unit) {
    KmRange life = {max_float(flight.life.low, 0), max_float(flight.life.high, 0)};
    flight.life = (KmRange){min_float(life.low, life.high), max_float(life.low, life.high)};
    flight.speed = (KmRange){flight.speed.low * unit, flight.speed.high * unit};
    return flight;
}

static float longest_edge(const Mesh *mesh) {
    float longest = 0;
    for (int i = 0; i < corner_count(mesh); i++) {
        KmVec3 edge = km_vec3_sub(corner_of(mesh, i)->position,
                                  corner_of(mesh, i % 3 ? i - 1 : i + 2)->position);
        longest = max_float(longest, km_vec3_dot(edge, edge));
    }
    return sqrtf(longest);
}

KmShatter km_shatter(KmMesh mesh, KmBlast blast) {
    const Mesh *found = km__handle_peek(&km__mesh_type, mesh.id);
    const char *fault = fault_of(mesh, found, &blast);
    Mesh copy = {};
    if (!fault) fault = km__copy_mesh(found, true, &copy);
    if (fault)
        return (KmShatter){km_handle_failed(&km__shatter_type, "cannot shatter a mesh: %s", fault)};
    float unit = largest(reach_of(found->bounds));
    Shatter *shatter = km__allocate(sizeof *shatter);
    shatter->mesh = copy;
    shatter->blast = (Blast){.center = center_of(found->bounds),
                             .edge_width = max_float(blast.edge_width, 0),
                             .gravity = km_vec3_mul(blast.gravity, unit),
                             .faces = in_units(blast.faces, unit),
                             .edges = in_units(blast.edges, unit)};
    shatter->longest_edge = longest_edge(&shatter->mesh);
    return (KmShatter){km_handle_new(&km__shatter_type, shatter)};
}

float km_shatter_duration(KmShatter shatter) {
    const Shatter *found = km__handle_get(&km__shatter_type, shatter.id);
    return found ? duration_of(&found->blast) : 0;
}

static float fastest(KmFlight flight) {
    return max_float(fabsf(flight.speed.low), fabsf(flight.speed.high));
}

float km__shatter_reach(const Shatter *shatter, float time) {
    const Blast *blast = &shatter->blast;
    float as_edges = max_float(time - blast->faces.life.low, 0);
    return fastest(blast->faces) * time + fastest(blast->edges) * as_edges +
           km_vec3_length(blast->gravity) * time * time / 2 + 2 * shatter->longest_edge;
}
