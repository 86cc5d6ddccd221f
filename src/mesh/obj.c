// Reads Wavefront OBJ files.
#include "mesh/polygon.h"
#include "mesh/wavefront.h"

#include <SDL3/SDL_stdinc.h>

// Past this many vertices at one position, an equal one is not looked for but made again.
constexpr int NONE = -1;
constexpr int LONGEST_SEARCH = 32;

typedef struct Position {
    KmVec3 at;
    KmPixel color;
    int newest; // of the vertices that are there
} Position;

// What a vertex was made of, apart from its position.
typedef struct Origin {
    int uv;
    int normal; // under NONE, it is NONE less a smoothing group
    int older;  // the vertex before it at its position
} Origin;

typedef struct Obj {
    Mesh *mesh;
    Library library;
    const char *at;
    BUFFER(Position) positions;
    BUFFER(KmVec2) uvs;
    BUFFER(KmVec3) normals;
    BUFFER(Origin) origins; // one for each vertex
    BUFFER(KmVec3) sums;    // of the normals of each one's smooth faces; later ones have none
    BUFFER(uint32_t) corners;
    int material, smoothing;
    char *converted; // the text, if the file is UTF-16
} Obj;

static const char *next_word(const Obj *obj) {
    int length = min_int((int)strcspn(obj->at, " \t\r\n"), 40);
    return length     ? km_format("\"%.*s\"", length, obj->at)
           : *obj->at ? "the end of the line"
                      : "the end of the file";
}

static const char *read_position(Obj *obj) {
    float n[7];
    int count = km__take_numbers(&obj->at, n, km_count(n));
    if (count < 3)
        return km_format("a vertex needs three finite numbers, and came to %s", next_word(obj));
    KmPixel color = WHITE_PIXEL;
    if (count >= 6) {
        float unit = largest(km_vec3(n[3], n[4], n[5])) >= 2 ? 255 : 1;
        color = pixel_of(km_rgb(n[3] / unit, n[4] / unit, n[5] / unit));
    }
    BUFFER_PUSH(obj->positions, (Position){{n[0], n[1], n[2]}, color, NONE});
    return nullptr;
}

// Counts from 1, or back from -1. False, having read nothing, if there is no such item.
ALWAYS_INLINE bool take_index(const char **text, int count, int *index) {
    const char *at = *text;
    bool back = *at == '-';
    at += back | (*at == '+');
    int64_t number = 0;
    for (; is_digit(*at) && number <= count; at++) number = number * 10 + (*at - '0');
    if (UNLIKELY(number < 1 || number > count)) return false;
    *index = (int)(back ? count - number : number - 1);
    *text = at;
    return true;
}

static const char *bad_index(Obj *obj, const char *at, const char *what, int count) {
    obj->at = at;
    int length = (int)strspn(at, "+-0123456789");
    if (!length) return km_format("a face needs an index, and came to %s", next_word(obj));
    return km_format("a face refers to %s %.*s, and there are %d so far", what, min_int(length, 40),
                     at, count);
}

ALWAYS_INLINE uint32_t vertex_for(Obj *obj, int position_index, int uv, int normal) {
    Position *position = &obj->positions.items[position_index];
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): the index is under the count.
    for (int i = position->newest, tried = 0; i != NONE && tried < LONGEST_SEARCH; tried++) {
        const Origin *origin = &obj->origins.items[i];
        if (origin->uv == uv && origin->normal == normal) return (uint32_t)i;
        i = origin->older;
    }
    Vertex vertex = {.position = position->at, .color = position->color};
    if (uv != NONE) vertex.uv = obj->uvs.items[uv];
    if (normal > NONE) set_normal(&vertex, obj->normals.items[normal]);
    BUFFER_PUSH(obj->mesh->geometry.vertices, vertex);
    BUFFER_PUSH(obj->origins, (Origin){uv, normal, position->newest});
    return (uint32_t)(position->newest = obj->origins.count - 1);
}

static const char *read_corners(Obj *obj) {
    const char *at = after_blanks(obj->at);
    for (obj->corners.count = 0; !ends_statement(*at); at = after_blanks(at)) {
        int position, uv = NONE, normal = NONE - obj->smoothing;
        if (!take_index(&at, obj->positions.count, &position))
            return bad_index(obj, at, "vertex", obj->positions.count);
        if (*at == '/' && *++at != '/' && !ends_word(*at) && !take_index(&at, obj->uvs.count, &uv))
            return bad_index(obj, at, "texture coordinate", obj->uvs.count);
        if (*at == '/' && !ends_word(*++at) && !take_index(&at, obj->normals.count, &normal))
            return bad_index(obj, at, "normal", obj->normals.count);
        if (UNLIKELY(obj->origins.count == MOST_CORNERS || obj->corners.count == MOST_CORNERS))
            return TOO_MANY_TRIANGLES;
        uint32_t vertex = vertex_for(obj, position, uv, normal);
        BUFFER_PUSH(obj->corners, vertex);
    }
    obj->at = at;
    return nullptr;
}

static const char *read_face(Obj *obj) {
    const char *cause = read_corners(obj);
    if (cause) return cause;
    Geometry *geometry = &obj->mesh->geometry;
    const uint32_t *corners = obj->corners.items;
    int count = obj->corners.count;
    // Exporters do write faces that have collapsed to an edge.
    if (count < 3) return *obj->at ? nullptr : "the file is cut off in a face";
    if (count - 2 > (MOST_CORNERS - geometry->indices.count) / 3) return TOO_MANY_TRIANGLES;
    if (!km__add_polygon(geometry, corners, count))
        return km_format("a concave face has over %d corners", MOST_CONCAVE_CORNERS);
    if (!obj->smoothing || obj->origins.items[corners[0]].normal > NONE) return nullptr;

    while (obj->sums.count < obj->origins.count) BUFFER_PUSH(obj->sums, KM_ORIGIN);
    KmVec3 normal = km__polygon_normal(geometry->vertices.items, corners, count);
    for (int i = 0; i < count; i++)
        obj->sums.items[corners[i]] = km_vec3_add(obj->sums.items[corners[i]], normal);
    return nullptr;
}

// A seam in the texture parts vertices that are to share one normal.
static void smooth_position(Obj *obj, int newest) {
    const Origin *origins = obj->origins.items;
    // Each hands its sum on to the next one of its group, whose normal it then takes.
    obj->corners.count = 0;
    for (int i = newest; i != NONE; i = origins[i].older) {
        if (i >= obj->sums.count || origins[i].normal >= NONE) continue;
        int heir = origins[i].older;
        for (int tried = 0; heir != NONE && origins[heir].normal != origins[i].normal; tried++)
            heir = tried < LONGEST_SEARCH ? origins[heir].older : NONE;
        if (heir != NONE)
            obj->sums.items[heir] = km_vec3_add(obj->sums.items[heir], obj->sums.items[i]);
        BUFFER_PUSH(obj->corners, (uint32_t)i);
        BUFFER_PUSH(obj->corners, (uint32_t)(heir != NONE ? heir : i));
    }
    for (int i = obj->corners.count - 2; i >= 0; i -= 2) {
        uint32_t vertex = obj->corners.items[i], heir = obj->corners.items[i + 1];
        obj->sums.items[vertex] = obj->sums.items[heir];
        set_normal(&obj->mesh->geometry.vertices.items[vertex], obj->sums.items[vertex]);
    }
}

static void read_other(Obj *obj) {
    // Exporters write "nan" among these, which is best taken as zero.
    float n[3] = {};
    if (obj->at[0] == 'v' && obj->at[1] == 't' && ends_word(obj->at[2])) {
        obj->at += 2;
        km__take_numbers(&obj->at, n, 2);
        BUFFER_PUSH(obj->uvs, km_vec2(n[0], 1 - n[1]));
    } else if (obj->at[0] == 'v' && obj->at[1] == 'n' && ends_word(obj->at[2])) {
        obj->at += 2;
        bool whole = km__take_numbers(&obj->at, n, 3) == 3;
        BUFFER_PUSH(obj->normals, whole ? km_vec3(n[0], n[1], n[2]) : KM_ORIGIN);
    } else if (km__take_word(&obj->at, "s")) {
        if (km__take_word(&obj->at, "on")) n[0] = 1;
        km__take_numbers(&obj->at, n, 1);
        obj->smoothing = (int)km_clamp(n[0], 0, 2e9f);
    } else if (km__take_word(&obj->at, "usemtl")) {
        if (obj->mesh->geometry.indices.count) km__end_part(obj->mesh, obj->material);
        obj->material = km__use_material(&obj->library, km__rest_of_line(obj->at));
    } else if (km__take_word(&obj->at, "mtllib")) {
        km__add_to_library(&obj->library, km__rest_of_line(obj->at));
    }
}

static int line_of(const char *text, const char *at) {
    int line = 1;
    for (; text < at; text++) line += *text == '\n' || (*text == '\r' && text[1] != '\n');
    return line;
}

static const char *read_statements(Obj *obj, const char *text) {
    for (obj->at = after_blanks(text); *obj->at; obj->at = next_statement(obj->at)) {
        const char *cause = nullptr;
        char first = *obj->at;
        if ((first == 'v' || first == 'f') && ends_word(obj->at[1])) {
            obj->at++;
            cause = first == 'v' ? read_position(obj) : read_face(obj);
        } else {
            read_other(obj);
        }
        if (cause) return km_format("line %d: %s", line_of(text, obj->at), cause);
    }
    if (obj->mesh->geometry.indices.count) return nullptr;
    return obj->positions.count ? "it has no faces, and points and lines are not read"
                                : "it is not an OBJ, glTF or GLB file";
}

static void release(void *context) {
    Obj *obj = context;
    km__close_library(&obj->library);
    free(obj->positions.items);
    free(obj->uvs.items);
    free(obj->normals.items);
    free(obj->origins.items);
    free(obj->sums.items);
    free(obj->corners.items);
    SDL_free(obj->converted);
}

const char *km__read_obj(const char *path, const uint8_t *bytes, size_t size, Mesh *mesh) {
    char *owned;
    const char *text = km__wavefront_text(bytes, size, &owned);
    // Some exporters end the file with zero bytes.
    while (!owned && size && !bytes[size - 1]) size--;
    if (!owned && memchr(bytes, 0, size)) return "it is not an OBJ, glTF or GLB file";

    Obj obj = {.mesh = mesh, .library = km__open_library(path, mesh), .converted = owned};
    Guard guard;
    km__guard(&guard, release, &obj);
    const char *cause = read_statements(&obj, text);
    if (!cause) {
        km__end_part(mesh, obj.material);
        km__finish_library(&obj.library);
        for (int i = 0; obj.sums.count && i < obj.positions.count; i++)
            smooth_position(&obj, obj.positions.items[i].newest);
    }
    km__end_guard(&guard);
    return cause;
}
