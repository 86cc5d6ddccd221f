#include "mesh/polygon.h"

KmVec3 km__polygon_normal(const Vertex *vertices, const uint32_t *corners, int count) {
    KmVec3 sum = KM_ORIGIN;
    for (int i = 2; i < count; i++)
        sum = km_vec3_add(sum, face_normal(vertices[corners[0]].position,
                                           vertices[corners[i - 1]].position,
                                           vertices[corners[i]].position));
    return sum;
}

static void add_triangle(Geometry *geometry, uint32_t a, uint32_t b, uint32_t c) {
    BUFFER_RESERVE(geometry->indices, 3);
    memcpy(geometry->indices.items + geometry->indices.count, (uint32_t[]){a, b, c}, 3 * sizeof a);
    geometry->indices.count += 3;
}

// Whether triangles that all start at the first corner are wound one way, and so do not overlap.
static bool fans_out(const Vertex *vertices, const uint32_t *corners, int count, KmVec3 normal) {
    for (int i = 2; i < count; i++)
        if (km_vec3_dot(normal, face_normal(vertices[corners[0]].position,
                                            vertices[corners[i - 1]].position,
                                            vertices[corners[i]].position)) < 0)
            return false;
    return true;
}

// A corner in the face's plane, where the face runs anticlockwise.
typedef struct Corner {
    KmVec2 at;
    uint32_t vertex;
    struct Corner *previous, *next;
} Corner;

static float turn(KmVec2 a, KmVec2 b, KmVec2 c) { return km_cross(km_sub(b, a), km_sub(c, a)); }
static bool same(KmVec2 a, KmVec2 b) { return a.x == b.x && a.y == b.y; }

// A face with a hole comes to some places twice, which must not count as being inside.
static bool is_ear(const Corner *tip) {
    KmVec2 a = tip->previous->at, b = tip->at, c = tip->next->at;
    if (turn(a, b, c) <= 0) return turn(a, b, c) == 0;
    for (const Corner *other = tip->next->next; other != tip->previous; other = other->next) {
        KmVec2 p = other->at;
        if (turn(c, a, p) >= 0 && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && !same(p, a) &&
            !same(p, b) && !same(p, c))
            return false;
    }
    return true;
}

static void clip_ears(Geometry *geometry, const uint32_t *corners, int count, KmVec3 normal) {
    KmVec3 size = absolute(normal);
    Corner *ring = km__allocate((size_t)count * sizeof *ring), *tip = ring;
    for (int i = 0; i < count; i++) {
        // Dropping one axis rounds nothing, so corners in a row stay in a row.
        KmVec3 p = geometry->vertices.items[corners[i]].position;
        KmVec2 at = size.x == largest(size)   ? km_vec2(p.y, normal.x > 0 ? p.z : -p.z)
                    : size.y == largest(size) ? km_vec2(p.z, normal.y > 0 ? p.x : -p.x)
                                              : km_vec2(p.x, normal.z > 0 ? p.y : -p.y);
        ring[i] = (Corner){at, corners[i], &ring[(i + count - 1) % count], &ring[(i + 1) % count]};
    }
    // A face that crosses itself may have no ear, and is cut anyhow once patience runs out.
    for (int left = count, patience = 32 * count; left >= 3; tip = tip->next) {
        if (left > 3 && patience-- > 0 && !is_ear(tip)) continue;
        add_triangle(geometry, tip->previous->vertex, tip->vertex, tip->next->vertex);
        tip->previous->next = tip->next;
        tip->next->previous = tip->previous;
        // Only a neighbour can have become an ear, so the search goes on from the one before.
        tip = tip->previous->previous;
        left--;
    }
    free(ring);
}

bool km__add_polygon(Geometry *geometry, const uint32_t *corners, int count) {
    if (count > 3) {
        KmVec3 normal = km__polygon_normal(geometry->vertices.items, corners, count);
        if (!fans_out(geometry->vertices.items, corners, count, normal)) {
            if (count > MOST_CONCAVE_CORNERS) return false;
            clip_ears(geometry, corners, count, normal);
            return true;
        }
    }
    for (int i = 2; i < count; i++) add_triangle(geometry, corners[0], corners[i - 1], corners[i]);
    return true;
}
