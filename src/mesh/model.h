// What the readers of model files share.
#ifndef KOMA_MESH_MODEL_H
#define KOMA_MESH_MODEL_H

#include "base/file.h"
#include "mesh/mesh.h"

constexpr int LARGEST_MODEL_FILE = 1 << 30;

// These fill an empty mesh from bytes that a zero byte follows. They give NULL, or the place and
// cause of failure in frame memory, and the caller then releases the mesh. `path` is the file's.
const char *km__read_model(const char *path, const uint8_t *bytes, size_t size, Mesh *mesh);
const char *km__read_obj(const char *path, const uint8_t *bytes, size_t size, Mesh *mesh);
const char *km__read_gltf(const char *path, const uint8_t *bytes, size_t size, Mesh *mesh);

#define TOO_MANY_TRIANGLES km_format("it has over %d triangles", KM_MAX_MESH_TRIANGLES)

// Reads an ordinary local file that the one at `from` names. Gives NULL or the cause. `found` may
// be NULL.
const char *km__read_reference(const char *from, const char *name, FileBytes *file,
                               const char **found);

// For km__decode_texture: alpha stays as it is.
constexpr float KEEP_ALPHA = -1.0f;
// A new surface, or NULL and the cause. Alpha becomes 1 from `cutoff` on, and 0 under it.
Surface *km__decode_texture(const uint8_t *bytes, size_t size, float cutoff, const char **cause);

// Logs a fault that the model can do without.
void km__model_lacks(const char *path, const char *what, const char *name, const char *cause);

#endif
