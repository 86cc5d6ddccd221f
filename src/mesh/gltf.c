// Reads glTF 2.0 and GLB files. The whole tree of nodes becomes one mesh.
#include "mesh/gltf.h"

#include "base/bytes.h"
#include "base/log.h"
#include "data/embedded.h"
#include "mesh/srgb.h"

#include <cglm/cglm.h>

enum { TRIANGLES = 4, TRIANGLE_STRIP, TRIANGLE_FAN, MOST_PRIMITIVES = 1 << 20 };

typedef struct Placed {
    KmValue node;
    KmTransform3d parent;
} Placed;

typedef struct Walk {
    Gltf *gltf;
    BUFFER(Placed) waiting;
    bool *seen; // by node
    // By index in a primitive: one more than the vertex that it became. A number up to
    // `first_vertex` is left from an earlier primitive.
    BUFFER(int) made;
    int primitives;
    bool has_lines;
} Walk;

typedef struct Primitive {
    Accessor positions, normals, uvs, colors, indices;
    const Mapping *mapping;
    KmTransform3d place, of_normals;
    int first_vertex;
} Primitive;

static Vertex read_vertex(Gltf *gltf, const Primitive *primitive, int index) {
    float n[4] = {0, 0, 0, 1};
    km__gltf_element(&primitive->positions, index, n);
    Vertex vertex = {.position = transformed_point(&primitive->place, km_vec3(n[0], n[1], n[2])),
                     .color = WHITE_PIXEL};
    if (!is_finite(vertex.position))
        km__gltf_fail(gltf, primitive->positions.table, "has a NaN or infinite position at %d",
                      index);
    if (primitive->normals.count) {
        km__gltf_element(&primitive->normals, index, n);
        set_normal(&vertex, transformed_vector(&primitive->of_normals, km_vec3(n[0], n[1], n[2])));
    }
    if (primitive->uvs.count) {
        km__gltf_element(&primitive->uvs, index, n);
        vertex.uv = km_transform_point(primitive->mapping->transform, km_vec2(n[0], n[1]));
    }
    if (primitive->colors.count) {
        km__gltf_element(&primitive->colors, index, n);
        if (primitive->mapping->opaque) n[3] = 1;
        vertex.color = pixel_of(srgb_color(n));
    }
    return vertex;
}

// Only the vertices in use are copied, since many primitives may share one long accessor.
static void add_corner(Walk *walk, const Primitive *primitive, int corner) {
    Geometry *geometry = &walk->gltf->mesh->geometry;
    const Accessor *indices = &primitive->indices;
    uint32_t index = indices->count ? km__gltf_index(indices, corner) : (uint32_t)corner;
    if (index >= (uint32_t)primitive->positions.count) {
        km__gltf_fail(walk->gltf, indices->table,
                      "has the index %u at %d, and there are %d vertices", index, corner,
                      primitive->positions.count);
        return;
    }
    int *made = &walk->made.items[index];
    if (*made <= primitive->first_vertex) {
        BUFFER_PUSH(geometry->vertices, read_vertex(walk->gltf, primitive, (int)index));
        *made = geometry->vertices.count;
    }
    BUFFER_PUSH(geometry->indices, (uint32_t)*made - 1);
}

static Accessor attribute(Gltf *gltf, KmValue attributes, const char *name, int least, int most,
                          int count) {
    Accessor accessor = km__gltf_accessor(gltf, km_at(attributes, name), least, most);
    if (accessor.count && accessor.count < count)
        km__gltf_fail(gltf, km_at(attributes, name), "has %d elements for %d positions",
                      accessor.count, count);
    return accessor;
}

static void add_triangles(Walk *walk, const Primitive *primitive, int mode, int count) {
    bool mirrored = mirrors(&primitive->place);
    while (walk->made.count < primitive->positions.count) BUFFER_PUSH(walk->made, 0);
    for (int i = 0; i < count && !walk->gltf->fault; i++) {
        int second = mode == TRIANGLES ? 3 * i + 1 : i + 1;
        bool swapped = mirrored != (mode == TRIANGLE_STRIP && i % 2);
        add_corner(walk, primitive, mode == TRIANGLE_FAN ? 0 : second - 1);
        add_corner(walk, primitive, second + swapped);
        add_corner(walk, primitive, second + !swapped);
    }
}

static void add_primitive(Walk *walk, KmValue table, const KmTransform3d *place) {
    Gltf *gltf = walk->gltf;
    Geometry *geometry = &gltf->mesh->geometry;
    if (++walk->primitives > MOST_PRIMITIVES)
        km__gltf_fail(gltf, gltf->top, "it has over %d primitives", MOST_PRIMITIVES);
    if (km_kind_of(table) != KM_DATA_TABLE) km__gltf_fail(gltf, table, "must be an object");
    int mode = km__gltf_whole(gltf, table, "mode", TRIANGLES);
    if (mode > TRIANGLE_FAN)
        km__gltf_fail(gltf, table, "has the mode %d, which there is not", mode);
    walk->has_lines |= mode < TRIANGLES;
    KmValue attributes = km__gltf_member(gltf, table, "attributes", KM_DATA_TABLE);
    if (mode < TRIANGLES || !km_has(attributes, "POSITION")) return;

    KmValue own = km__gltf_item(gltf, km_at(table, "material"), "materials");
    int material = is_there(own) ? km_index_of(own) : gltf->mesh->materials.count - 1;
    Primitive primitive = {.positions = attribute(gltf, attributes, "POSITION", 3, 3, 0),
                           .place = *place,
                           .of_normals = normal_transform(place),
                           .first_vertex = geometry->vertices.count};
    int vertices = primitive.positions.count;
    primitive.mapping = km__gltf_material(gltf, material);
    primitive.normals = attribute(gltf, attributes, "NORMAL", 3, 3, vertices);
    primitive.colors = attribute(gltf, attributes, "COLOR_0", 3, 4, vertices);
    primitive.uvs = attribute(gltf, attributes, km_format("TEXCOORD_%d", primitive.mapping->set), 2,
                              2, vertices);
    primitive.indices = km__gltf_accessor(gltf, km_at(table, "indices"), 1, 1);

    int corners = km_has(table, "indices") ? primitive.indices.count : vertices;
    int count = mode == TRIANGLES ? corners / 3 : corners - 2;
    if (count > (MOST_CORNERS - geometry->indices.count) / 3 || vertices > MOST_CORNERS)
        km__gltf_fail(gltf, gltf->top, "%s", TOO_MANY_TRIANGLES);
    if (!gltf->fault) add_triangles(walk, &primitive, mode, count);
    if (!gltf->fault) km__end_part(gltf->mesh, material);
}

static KmTransform3d transform_of(Gltf *gltf, KmValue node) {
    mat4 m = GLM_MAT4_IDENTITY_INIT;
    float numbers[16] = {};
    if (km__gltf_numbers(gltf, node, "matrix", numbers, 16)) {
        memcpy(m, numbers, sizeof m);
    } else {
        vec3 translation = {0, 0, 0}, scale = {1, 1, 1};
        versor rotation = {0, 0, 0, 1};
        km__gltf_numbers(gltf, node, "translation", translation, 3);
        km__gltf_numbers(gltf, node, "rotation", rotation, 4);
        km__gltf_numbers(gltf, node, "scale", scale, 3);
        glm_quat_normalize(rotation);
        glm_translate(m, translation);
        glm_quat_rotate(m, rotation, m);
        glm_scale(m, scale);
    }
    return (KmTransform3d){{m[0][0], m[0][1], m[0][2]},
                           {m[1][0], m[1][1], m[1][2]},
                           {m[2][0], m[2][1], m[2][2]},
                           {m[3][0], m[3][1], m[3][2]}};
}

// The last to wait is the first to be read.
static void wait_for(Walk *walk, KmValue indices, KmTransform3d parent) {
    for (int i = km_count_of(indices) - 1; i >= 0 && !walk->gltf->fault; i--) {
        KmValue node = km__gltf_item(walk->gltf, km_at(indices, i), "nodes");
        if (!is_there(node)) return;
        if (walk->seen[km_index_of(node)])
            km__gltf_fail(walk->gltf, node, "is its own ancestor, or has two parents");
        walk->seen[km_index_of(node)] = true;
        BUFFER_PUSH(walk->waiting, (Placed){node, parent});
    }
}

// A file with no scene shows the nodes that have no parent.
static void wait_for_orphans(Walk *walk, KmValue nodes) {
    km_each_value(node, nodes)
        wait_for(walk, km__gltf_member(walk->gltf, node, "children", KM_DATA_ARRAY), IDENTITY_3D);
    walk->waiting.count = 0;
    for (int i = km_count_of(nodes) - 1; i >= 0; i--) {
        walk->seen[i] = !walk->seen[i];
        if (walk->seen[i]) BUFFER_PUSH(walk->waiting, (Placed){km_at(nodes, i), IDENTITY_3D});
    }
}

static void release_walk(void *context) {
    Walk *walk = context;
    free(walk->waiting.items);
    free(walk->made.items);
    free(walk->seen);
}

static void add_nodes(Gltf *gltf) {
    KmValue nodes = km__gltf_member(gltf, gltf->top, "nodes", KM_DATA_ARRAY);
    Walk walk = {.gltf = gltf, .seen = km__allocate((size_t)km_count_of(nodes))};
    Guard guard;
    km__guard(&guard, release_walk, &walk);
    KmValue scene = km__gltf_item(gltf, km_at(gltf->top, "scene"), "scenes");
    if (!is_there(scene)) scene = km_at(gltf->top, "scenes", 0);
    if (is_there(scene))
        wait_for(&walk, km__gltf_member(gltf, scene, "nodes", KM_DATA_ARRAY), IDENTITY_3D);
    else
        wait_for_orphans(&walk, nodes);

    while (walk.waiting.count && !gltf->fault) {
        Placed next = walk.waiting.items[--walk.waiting.count];
        KmTransform3d own = transform_of(gltf, next.node), place = composed(&next.parent, &own);
        wait_for(&walk, km__gltf_member(gltf, next.node, "children", KM_DATA_ARRAY), place);
        // Joints alone place a skinned mesh, so it shows as it was bound to them.
        if (km_has(next.node, "skin")) place = IDENTITY_3D;
        KmValue mesh = km__gltf_item(gltf, km_at(next.node, "mesh"), "meshes");
        km_each_value(primitive, km__gltf_member(gltf, mesh, "primitives", KM_DATA_ARRAY))
            if (!gltf->fault) add_primitive(&walk, primitive, &place);
    }
    if (!gltf->mesh->geometry.indices.count)
        km__gltf_fail(gltf, gltf->top, "its scene has no triangles%s",
                      walk.has_lines ? ", and points and lines are not read" : "");
    if (walk.has_lines && !gltf->fault)
        km_log("mesh \"%s\" is shown without its points and lines", gltf->path);
    km__end_guard(&guard);
}

static void check_requirements(Gltf *gltf) {
    // Blender calls a file's lights required, but its meshes are whole without them.
    static const char *const known[] = {
        "KHR_mesh_quantization", "KHR_texture_transform",
        "KHR_materials_unlit",   "KHR_materials_pbrSpecularGlossiness",
        "KHR_lights_punctual",   "EXT_texture_webp"};
    KmValue asset = km__gltf_member(gltf, gltf->top, "asset", KM_DATA_TABLE);
    const char *version = km__gltf_text(gltf, asset, "version", nullptr);
    if (!version)
        km__gltf_fail(gltf, gltf->top, "it is JSON, but not glTF, which has an asset.version");
    else if (strncmp(version, "2.", 2) != 0)
        km__gltf_fail(gltf, km_at(asset, "version"), "is %.20s, and only glTF 2 is read", version);
    km_each_value(item, km__gltf_member(gltf, gltf->top, "extensionsRequired", KM_DATA_ARRAY)) {
        const char *name = km_kind_of(item) == KM_DATA_STRING ? km_as_string(item, "") : "no name";
        int i = 0;
        while (i < km_count(known) && strcmp(name, known[i]) != 0) i++;
        if (i == km_count(known))
            km__gltf_fail(gltf, item, "is %.80s, which is not supported", name);
    }
}

static void read_document(Gltf *gltf) {
    check_requirements(gltf);
    int buffers = km_count_of(km__gltf_member(gltf, gltf->top, "buffers", KM_DATA_ARRAY));
    int materials = km_count_of(km__gltf_member(gltf, gltf->top, "materials", KM_DATA_ARRAY)) + 1;
    if (gltf->fault) return;
    gltf->buffers = km__allocate((size_t)buffers * sizeof *gltf->buffers);
    gltf->mappings = km__allocate((size_t)materials * sizeof *gltf->mappings);
    for (int i = 0; i < materials; i++) BUFFER_PUSH(gltf->mesh->materials, PLAIN_MATERIAL);
    add_nodes(gltf);
}

static void release_gltf(void *context) {
    Gltf *gltf = context;
    for (int i = 0; gltf->buffers && i < km_count_of(km_at(gltf->top, "buffers")); i++)
        free(gltf->buffers[i].bytes);
    free(gltf->buffers);
    free(gltf->mappings);
    free(gltf->textures.items);
    km_free(gltf->data);
}

// Narrows a GLB file to its JSON, and finds its binary chunk. Gives NULL or the cause.
static const char *unpack(Span *json, Span *binary) {
    constexpr int FILE_HEADER = 12;
    constexpr int CHUNK_HEADER = 8;
    Span file = *json;
    if (file.size < FILE_HEADER) return "the file is cut off in its header";
    size_t version = little_endian(file.bytes + 4, 4), size = little_endian(file.bytes + 8, 4);
    if (version != 2) return km_format("it is GLB version %zu, and only 2 is read", version);
    if (size > file.size)
        return km_format("the file is cut off: it has %zu of its %zu bytes", file.size, size);
    *json = (Span){};
    for (size_t at = FILE_HEADER; at + CHUNK_HEADER <= size;) {
        Span chunk = {file.bytes + at + CHUNK_HEADER, little_endian(file.bytes + at, 4)};
        if (chunk.size > size - at - CHUNK_HEADER)
            return km_format("the chunk at byte %zu is cut off", at);
        if (!json->bytes && memcmp(file.bytes + at + 4, "JSON", 4) == 0) *json = chunk;
        if (!binary->bytes && memcmp(file.bytes + at + 4, "BIN", 4) == 0) *binary = chunk;
        at += CHUNK_HEADER + chunk.size;
    }
    while (json->size && !json->bytes[json->size - 1]) json->size--;
    return nullptr;
}

const char *km__read_gltf(const char *path, const uint8_t *bytes, size_t size, Mesh *mesh) {
    Gltf gltf = {.path = path, .file_size = size, .mesh = mesh};
    Span json = {bytes, size};
    const char *cause = *bytes == 'g' ? unpack(&json, &gltf.binary) : nullptr;
    if (cause) return cause;
    if (!json.bytes) return "it has no JSON chunk";
    if (json.size > KM_MAX_DATA_BYTES)
        return km_format("its JSON is over %d bytes; keep large data in a .glb or .bin file",
                         KM_MAX_DATA_BYTES);

    char *text = memcpy(km__allocate(json.size + 1), json.bytes, json.size);
    gltf.data = km__data_from_bytes(text, json.size, KM_JSON, nullptr);
    Guard guard;
    km__guard(&guard, release_gltf, &gltf);
    KmDataFault fault = km_data_fault(gltf.data);
    gltf.top = km_at(gltf.data);
    if (km_ok(gltf.data))
        read_document(&gltf);
    else if (!fault.line)
        gltf.fault = km_format("%s", fault.cause);
    else
        gltf.fault =
            km_format("line %d, column %d of its JSON: %s", fault.line, fault.column, fault.cause);
    km__end_guard(&guard);
    return gltf.fault;
}
