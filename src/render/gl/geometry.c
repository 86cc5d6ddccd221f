#include "render/gl/geometry.h"

#include "base/log.h"
#include "render/gl/storage.h"

#include <string.h>

typedef struct GlGeometry {
    GLuint buffers[2]; // vertices and indices
    GLuint texture;
    int rows;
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

static void bind_buffers(const Geometry *geometry, GlGeometry *copy) {
    GLenum usage = copy->buffers[0] ? GL_STREAM_DRAW : GL_STATIC_DRAW;
    if (!copy->buffers[0]) gl.GenBuffers(2, copy->buffers);
    gl.BindBuffer(GL_ARRAY_BUFFER, copy->buffers[0]);
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, copy->buffers[1]);
    if (geometry->changed) {
        upload(GL_ARRAY_BUFFER, geometry->vertices.items, geometry->vertices.count, sizeof(Vertex),
               usage);
        upload(GL_ELEMENT_ARRAY_BUFFER, geometry->indices.items, geometry->indices.count,
               sizeof(uint32_t), usage);
    }
    for (int i = 0; i < km_count(of_vertex); i++)
        point_at(km_count(of_instance) + i, of_vertex[i], sizeof(Vertex), 0);
}

static bool bind_texture(const Geometry *geometry, GlGeometry *copy) {
    int texels = geometry->vertices.count * (int)(sizeof(Vertex) / sizeof(Extra));
    if (texels / STREAM_WIDTH >= gl.largest_side) {
        km__report("this GPU cannot shatter as many as %d triangles", geometry->vertices.count / 3);
        return false;
    }
    if (!copy->texture) copy->texture = km__gl_new_texture();
    gl.ActiveTexture(GL_TEXTURE0 + UNIT_RECORDS);
    gl.BindTexture(GL_TEXTURE_2D, copy->texture);
    if (geometry->changed)
        km__gl_upload_texels(&copy->rows, (const Extra *)geometry->vertices.items, texels);
    for (int i = 0; i < km_count(of_vertex); i++)
        gl.DisableVertexAttribArray((GLuint)(km_count(of_instance) + i));
    return true;
}

bool km__gl_bind_geometry(Geometry *geometry, bool as_texture) {
    if (!geometry->backend) {
        geometry->backend = km__allocate(sizeof(GlGeometry));
        geometry->changed = true;
    }
    if (!as_texture)
        bind_buffers(geometry, geometry->backend);
    else if (!bind_texture(geometry, geometry->backend))
        return false;
    geometry->changed = false;
    return true;
}

void km__gl_end_instances(void) { gl.BindVertexArray((GLuint)state.vertex_array_of_2d); }

void km__gl_release_geometry(Geometry *geometry) {
    GlGeometry *copy = geometry->backend;
    if (!copy) return;
    gl.DeleteBuffers(2, copy->buffers);
    gl.DeleteTextures(1, &copy->texture);
    free(copy);
    geometry->backend = NULL;
}

void km__gl_forget_instances(void) { memset(&state, 0, sizeof state); }
