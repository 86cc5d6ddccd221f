// The GPU's copies of meshes and instances, as the inputs of mesh_vertex.glsl.
#ifndef KOMA_RENDER_GL_GEOMETRY_H
#define KOMA_RENDER_GL_GEOMETRY_H

#include "render/gl/api.h"
#include "render/scene.h"

// Uploads a scene's instances. The two calls after this one work until km__gl_end_instances.
void km__gl_begin_instances(const Scene *scene);
// Each instance from `first` on is drawn `copies` times.
void km__gl_bind_instances(int first, GLuint copies);
// False, with a message, if it is too large. That of shards must never change.
bool km__gl_bind_geometry(Geometry *geometry, Form form);
void km__gl_end_instances(void);

// GL takes a place in a buffer as a pointer.
static inline const void *gl_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

void km__gl_release_geometry(Geometry *geometry);
void km__gl_forget_instances(void);

#endif
