#include "render/gl/geometry.h"

#include "base/log.h"
#include "render/gl/storage.h"

#include <string.h>

enum { VERTICES, INDICES, CENTROIDS };
// Asking whether an upload fitted would slow down a small mesh that changes in every frame.
constexpr int LEAST_CHECKED = 1 << 18;

typedef struct GlGeometry {
    unsigned context;
    GLuint buffers[3];
    GLuint texture;
    bool too_large;
} GlGeometry;

typedef struct Attribute {
    GLint numbers;
    GLenum type;
    size_t offset;
} Attribute;

// In the order of their locations.
static const Attribute of_instance[] = {
    {3, GL_FLOAT, offsetof(Instance, place.x)}, {3, GL_FLOAT, offsetof(Instance, place.y)},
    {3, GL_FLOAT, offsetof(Instance, place.z)}, {3, GL_FLOAT, offsetof(Instance, place.origin)},
    {4, GL_FLOAT, offsetof(Instance, color)},   {4, GL_FLOAT, offsetof(Instance, source)},
    {4, GL_FLOAT, offsetof(Instance, gloss)}};
static const Attribute of_vertex[] = {{3, GL_FLOAT, offsetof(Vertex, position)},
                                      {4, GL_UNSIGNED_BYTE, offsetof(Vertex, color)},
                                      {2, GL_FLOAT, offsetof(Vertex, uv)},
                                      {4, GL_SHORT, offsetof(Vertex, normal)}};

static struct {
    GLuint vertex_array, instances;
    GLint vertex_array_of_2d;
} state;

static void point_at(int location, Attribute attribute, GLsizei stride, size_t start) {
    gl.EnableVertexAttribArray((GLuint)location);
    gl.VertexAttribPointer((GLuint)location, attribute.numbers, attribute.type,
                           attribute.type == GL_UNSIGNED_BYTE, stride,
                           gl_offset(start + attribute.offset));
}

static void upload(GLenum kind, const void *items, int count, size_t size, GLenum usage) {
    gl.BufferData(kind, (GLsizeiptr)((size_t)count * size), items, usage);
}

void km__gl_begin_instances(const Scene *scene) {
    if (!state.vertex_array) {
        gl.GetIntegerv(GL_VERTEX_ARRAY_BINDING, &state.vertex_array_of_2d);
        gl.GenVertexArrays(1, &state.vertex_array);
        gl.GenBuffers(1, &state.instances);
    }
    gl.BindVertexArray(state.vertex_array);
    gl.BindBuffer(GL_ARRAY_BUFFER, state.instances);
    upload(GL_ARRAY_BUFFER, scene->instances.items, scene->instances.count, sizeof(Instance),
           GL_STREAM_DRAW);
}

void km__gl_bind_instances(int first, GLuint copies) {
    gl.BindBuffer(GL_ARRAY_BUFFER, state.instances);
    for (int i = 0; i < km_count(of_instance); i++) {
        point_at(i, of_instance[i], sizeof(Instance), (size_t)first * sizeof(Instance));
        gl.VertexAttribDivisor((GLuint)i, copies);
    }
}

static void upload_buffers(const Geometry *geometry, GlGeometry *copy) {
    GLenum usage = copy->buffers[VERTICES] ? GL_STREAM_DRAW : GL_STATIC_DRAW;
    if (!copy->buffers[VERTICES]) gl.GenBuffers(km_count(copy->buffers), copy->buffers);
    gl.BindBuffer(GL_ARRAY_BUFFER, copy->buffers[VERTICES]);
    upload(GL_ARRAY_BUFFER, geometry->vertices.items, geometry->vertices.count, sizeof(Vertex),
           usage);
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, copy->buffers[INDICES]);
    upload(GL_ELEMENT_ARRAY_BUFFER, geometry->indices.items, geometry->indices.count,
           sizeof(uint32_t), usage);
}

// The corners of faces need only their centroid besides, which is quickest as an attribute. The
// ends of edges need their whole triangle, and read it from a texture.
static void upload_for_shards(const Geometry *geometry, GlGeometry *copy) {
    const Vertex *vertices = geometry->vertices.items;
    int count = geometry->vertices.count;
    KmVec3 *centroids = km__allocate((size_t)count * sizeof *centroids);
    for (int i = 0; i < count; i += 3) {
        KmVec3 sum = km_vec3_add(km_vec3_add(vertices[i].position, vertices[i + 1].position),
                                 vertices[i + 2].position);
        centroids[i] = centroids[i + 1] = centroids[i + 2] = km_vec3_mul(sum, 1 / 3.0f);
    }
    gl.BindBuffer(GL_ARRAY_BUFFER, copy->buffers[CENTROIDS]);
    upload(GL_ARRAY_BUFFER, centroids, count, sizeof *centroids, GL_STATIC_DRAW);
    free(centroids);

    int texels = count * (int)(sizeof(Vertex) / sizeof(Extra));
    if (texels / STREAM_WIDTH >= gl.largest_side) {
        km_log("this GPU cannot draw the edges of as many as %d triangles", count / 3);
        return;
    }
    copy->texture = km__gl_new_texture();
    km__gl_upload_texels(&(int){}, (const Extra *)vertices, texels);
}

bool km__gl_bind_geometry(Geometry *geometry, Form form) {
    if (geometry->backend && ((GlGeometry *)geometry->backend)->context != gl.context)
        km__gl_release_geometry(geometry);
    if (!geometry->backend) {
        geometry->backend = km__allocate(sizeof(GlGeometry));
        ((GlGeometry *)geometry->backend)->context = gl.context;
        geometry->changed = true;
    }
    GlGeometry *copy = geometry->backend;
    if (geometry->changed) upload_buffers(geometry, copy);
    if (geometry->changed && form >= FORM_FACES) upload_for_shards(geometry, copy);
    if (geometry->changed)
        copy->too_large =
            max_int(geometry->vertices.count, geometry->indices.count) >= LEAST_CHECKED &&
            km__gl_ran_out();
    geometry->changed = false;
    if (copy->too_large) {
        km_log("a mesh of %d vertices cannot be drawn: the GPU has not enough memory",
               geometry->vertices.count);
        return false;
    }

    const int first = km_count(of_instance), of_centroid = first + km_count(of_vertex);
    for (int i = first; i <= of_centroid; i++) gl.DisableVertexAttribArray((GLuint)i);
    if (form == FORM_EDGES) {
        gl.ActiveTexture(GL_TEXTURE0 + UNIT_RECORDS);
        gl.BindTexture(GL_TEXTURE_2D, copy->texture);
        return copy->texture;
    }
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, copy->buffers[INDICES]);
    gl.BindBuffer(GL_ARRAY_BUFFER, copy->buffers[VERTICES]);
    for (int i = 0; i < km_count(of_vertex); i++)
        point_at(first + i, of_vertex[i], sizeof(Vertex), 0);
    if (form == FORM_FACES) {
        gl.BindBuffer(GL_ARRAY_BUFFER, copy->buffers[CENTROIDS]);
        point_at(of_centroid, (Attribute){3, GL_FLOAT, 0}, sizeof(KmVec3), 0);
    }
    return true;
}

void km__gl_end_instances(void) { gl.BindVertexArray((GLuint)state.vertex_array_of_2d); }

void km__gl_release_geometry(Geometry *geometry) {
    GlGeometry *copy = geometry->backend;
    if (!copy) return;
    gl.DeleteBuffers(km_count(copy->buffers), copy->buffers);
    gl.DeleteTextures(1, &copy->texture);
    free(copy);
    geometry->backend = nullptr;
}

void km__gl_forget_instances(void) { memset(&state, 0, sizeof state); }
