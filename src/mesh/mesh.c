#include "mesh/mesh.h"

#include "base/log.h"
#include "base/sort.h"
#include "draw/queue.h"
#include "draw/surface.h"

// Keeps the memory, and the renderer's buffers, for new content.
static void empty(Mesh *mesh) {
    if (mesh->geometry.queued_in) km__flush_for(&mesh->geometry.queued_in);
    for (int i = 0; i < mesh->materials.count; i++)
        km__surface_release(mesh->materials.items[i].texture);
    mesh->geometry.vertices.count = mesh->geometry.indices.count = 0;
    mesh->materials.count = mesh->parts.count = mesh->chunks.count = 0;
    mesh->closed = false;
}

void km__release_mesh(Mesh *mesh) {
    empty(mesh);
    if (km__renderer && mesh->geometry.backend) km__renderer->release_geometry(&mesh->geometry);
    free(mesh->geometry.vertices.items);
    free(mesh->geometry.indices.items);
    free(mesh->materials.items);
    free(mesh->parts.items);
    free(mesh->chunks.items);
    *mesh = (Mesh){};
}

static void destroy(void *object) {
    km__release_mesh(object);
    free(object);
}

const KmHandleType km__mesh_type = {"mesh", destroy};

KmMesh km__mesh_handle(Mesh mesh) {
    Mesh *object = km__allocate(sizeof *object);
    *object = mesh;
    return (KmMesh){km_handle_new(&km__mesh_type, object)};
}

void km__end_part(Mesh *mesh, int material) {
    int first = 0;
    if (mesh->parts.count) {
        Part last = mesh->parts.items[mesh->parts.count - 1];
        first = last.first + last.count;
    }
    int count = corner_count(mesh) - first;
    if (count)
        BUFFER_PUSH(mesh->parts, (Part){.first = first, .count = count, .material = material});
}

static uint64_t material_key(const void *part, const void *) {
    return (uint64_t)((const Part *)part)->material;
}

// Translucent parts stay apart, to be sorted by depth.
static void join_parts(Mesh *mesh) {
    km__sort_by_key(mesh->parts.items, mesh->parts.count, sizeof(Part), material_key, nullptr);
    Geometry *geometry = &mesh->geometry;
    uint32_t *old = geometry->indices.items;
    geometry->indices.items =
        km__reallocate(nullptr, (size_t)geometry->indices.count * sizeof *old);
    geometry->indices.capacity = geometry->indices.count;
    int kept = 0, first = 0;
    for (int i = 0; i < mesh->parts.count; i++) {
        Part part = mesh->parts.items[i];
        memcpy(geometry->indices.items + first, old + part.first, (size_t)part.count * sizeof *old);
        part.first = first;
        first += part.count;
        if (kept && mesh->parts.items[kept - 1].material == part.material &&
            mesh->materials.items[part.material].color.a >= 1)
            mesh->parts.items[kept - 1].count += part.count;
        else
            mesh->parts.items[kept++] = part;
    }
    mesh->parts.count = kept;
    free(old);
}

void km__finish_mesh(Mesh *mesh) {
    if (!mesh->parts.count) {
        BUFFER_PUSH(mesh->materials, PLAIN_MATERIAL);
        km__end_part(mesh, mesh->materials.count - 1);
    }
    if (mesh->parts.count > 1 && mesh->geometry.indices.count) join_parts(mesh);
    mesh->bounds = mesh->parts.count ? EMPTY_BOX : (Box){};
    uint8_t alpha = 255;
    for (int i = 0; i < mesh->parts.count; i++) {
        Part *part = &mesh->parts.items[i];
        Box bounds = EMPTY_BOX;
        for (int corner = part->first; corner < part->first + part->count; corner++) {
            const Vertex *vertex = corner_of(mesh, corner);
            bounds = joined(bounds, (Box){vertex->position, vertex->position});
            alpha &= vertex->color.a;
        }
        part->bounds = bounds;
        mesh->bounds = joined(mesh->bounds, bounds);
    }
    mesh->clear_vertices = alpha != 255;
    mesh->geometry.changed = true;
}

typedef struct Room {
    Geometry *geometry;
    int vertices, indices;
} Room;

static const char *reserve(void *context) {
    const Room *room = context;
    Geometry *geometry = room->geometry;
    BUFFER_RESERVE(geometry->vertices, room->vertices - geometry->vertices.count);
    BUFFER_RESERVE(geometry->indices, room->indices - geometry->indices.count);
    return nullptr;
}

// Room for so many in all. Gives NULL or the cause, and leaves what it holds as it is.
static const char *make_room(Geometry *geometry, int vertices, int indices) {
    return km__attempt(reserve, &(Room){geometry, vertices, indices});
}

const char *km__copy_mesh(const Mesh *mesh, bool unindexed, Mesh *out) {
    Mesh copy = {.bounds = mesh->bounds, .clear_vertices = mesh->clear_vertices};
    const Geometry *from = &mesh->geometry;
    int count = unindexed ? corner_count(mesh) : from->vertices.count;
    const char *cause = make_room(&copy.geometry, count, unindexed ? 0 : from->indices.count);
    if (cause) {
        km__release_mesh(&copy);
        return cause;
    }
    for (int i = 0; i < count; i++)
        BUFFER_PUSH(copy.geometry.vertices,
                    unindexed ? *corner_of(mesh, i) : from->vertices.items[i]);
    for (int i = 0; !unindexed && i < from->indices.count; i++)
        BUFFER_PUSH(copy.geometry.indices, from->indices.items[i]);
    for (int i = 0; i < mesh->materials.count; i++) {
        BUFFER_PUSH(copy.materials, mesh->materials.items[i]);
        km__surface_retain(mesh->materials.items[i].texture);
    }
    for (int i = 0; i < mesh->parts.count; i++) BUFFER_PUSH(copy.parts, mesh->parts.items[i]);
    copy.geometry.changed = true;
    *out = copy;
    return nullptr;
}

static const char *fault_of(const KmVertices *given) {
    if (!given) return "no vertices were given";
    if (given->count < 0 || given->index_count < 0) return "a count is negative";
    if (given->count && !given->positions) return "its positions are NULL";
    if (given->index_count && !given->indices) return "its indices are NULL";
    int corners = given->indices ? given->index_count : given->count;
    if (max_int(corners, given->count) > MOST_CORNERS)
        return km_format("it has over %d triangles", KM_MAX_MESH_TRIANGLES);
    if (corners % 3)
        return km_format("its %d %s do not make whole triangles", corners,
                         given->indices ? "indices" : "vertices");
    for (int i = 0; i < given->index_count; i++)
        if (given->indices[i] >= (uint32_t)given->count)
            return km_format("indices[%d] is %u, and there are %d vertices", i, given->indices[i],
                             given->count);
    for (int i = 0; i < given->count; i++)
        if (!is_finite(given->positions[i]))
            return km_format("positions[%d] has a NaN or infinite number in it", i);
    return nullptr;
}

// Until the vertices are filled, the place of each one's position holds the sum of the normals of
// its triangles, weighted by their areas.
static void sum_normals(const KmVertices *given, Vertex *vertices) {
    for (int i = 0; i < given->count; i++) vertices[i].position = KM_ORIGIN;
    const KmVec3 *at = given->positions;
    for (int first = 0; first < given->index_count; first += 3) {
        const uint32_t *face = given->indices + first;
        KmVec3 normal = face_normal(at[face[0]], at[face[1]], at[face[2]]);
        for (int i = 0; i < 3; i++)
            vertices[face[i]].position = km_vec3_add(vertices[face[i]].position, normal);
    }
}

static void fill(Mesh *mesh, const KmVertices *given) {
    Geometry *geometry = &mesh->geometry;
    int count = given->indices && !given->index_count ? 0 : given->count;
    Vertex *vertices = geometry->vertices.items;
    bool smooths = count && given->indices && !given->normals;
    if (smooths) sum_normals(given, vertices);
    for (int i = 0; i < count; i++) {
        KmVec3 sum = smooths ? vertices[i].position : KM_ORIGIN;
        vertices[i] = (Vertex){.position = given->positions[i],
                               .color = given->colors ? pixel_of(given->colors[i]) : WHITE_PIXEL,
                               .uv = given->uvs ? given->uvs[i] : km_vec2(0, 0)};
        if (smooths || given->normals) set_normal(&vertices[i], smooths ? sum : given->normals[i]);
    }
    geometry->vertices.count = count;
    for (int i = 0; given->indices && i < given->index_count; i++)
        BUFFER_PUSH(geometry->indices, given->indices[i]);
    km__finish_mesh(mesh);
}

KmMesh km_mesh_new(const KmVertices *vertices) {
    Mesh mesh = {};
    const char *fault = fault_of(vertices);
    if (!fault) fault = make_room(&mesh.geometry, vertices->count, vertices->index_count);
    if (fault) {
        km__release_mesh(&mesh);
        return (KmMesh){km_handle_failed(&km__mesh_type, "cannot make a mesh: %s", fault)};
    }
    fill(&mesh, vertices);
    return km__mesh_handle(mesh);
}

bool km_mesh_replace(KmMesh mesh, const KmVertices *vertices) {
    Mesh *found = km__handle_get(&km__mesh_type, mesh.id);
    if (!found) return false;
    const char *fault = fault_of(vertices);
    if (!fault) fault = make_room(&found->geometry, vertices->count, vertices->index_count);
    if (fault) {
        km_log("cannot update a mesh: %s", fault);
        return false;
    }
    empty(found);
    fill(found, vertices);
    return true;
}

KmBounds3d km_mesh_bounds(KmMesh mesh) {
    const Mesh *found = km__handle_get(&km__mesh_type, mesh.id);
    if (!found) return (KmBounds3d){.size = {1, 1, 1}};
    return (KmBounds3d){center_of(found->bounds),
                        km_vec3_sub(found->bounds.most, found->bounds.least)};
}

int km_mesh_face_count(KmMesh mesh) {
    const Mesh *found = km__handle_get(&km__mesh_type, mesh.id);
    return found ? corner_count(found) / 3 : 0;
}

static const Part *part_with(const Mesh *mesh, int corner) {
    const Part *part = mesh->parts.items;
    for (int count = mesh->parts.count; count > 1; count -= count / 2)
        if (part[count / 2].first <= corner) part += count / 2;
    return part;
}

KmFace km_mesh_face(KmMesh mesh, int index) {
    const Mesh *found = km__handle_get(&km__mesh_type, mesh.id);
    KmFace face = {};
    if (!found) return face;
    if (index < 0 || index >= corner_count(found) / 3) {
        km_log("a mesh of %d faces has no face %d", corner_count(found) / 3, index);
        return face;
    }
    KmColor color = found->materials.items[part_with(found, 3 * index)->material].color;
    for (int i = 0; i < 3; i++) {
        const Vertex *vertex = corner_of(found, 3 * index + i);
        KmPixel own = vertex->color;
        face.positions[i] = vertex->position;
        face.normals[i] = km_vec3_normalize(normal_of(vertex));
        face.uvs[i] = vertex->uv;
        face.colors[i] = km_tinted(
            color, km_rgba(own.r / 255.0f, own.g / 255.0f, own.b / 255.0f, own.a / 255.0f));
    }
    KmVec3 flat = face_normal(face.positions[0], face.positions[1], face.positions[2]);
    for (int i = 0; i < 3; i++)
        if (km_vec3_length(face.normals[i]) == 0) face.normals[i] = km_vec3_normalize(flat);
    return face;
}
