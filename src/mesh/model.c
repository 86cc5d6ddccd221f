// Loading a model, whatever its format.
#include "mesh/model.h"

#include "base/log.h"
#include "draw/surface.h"
#include "draw/texture.h"
#include "image/image.h"

void km__model_lacks(const char *path, const char *what, const char *name, const char *cause) {
    km_log("mesh \"%s\" is shown without its %s \"%.200s\": %s", path, what, name, cause);
}

Surface *km__decode_texture(const uint8_t *bytes, size_t size, float cutoff, const char **cause) {
    Bitmap bitmap;
    *cause = km__bitmap_decode(bytes, size, &bitmap);
    if (!*cause) *cause = km__texture_size_fault(bitmap.w, bitmap.h);
    if (*cause) {
        free(bitmap.pixels);
        return nullptr;
    }
    for (int i = 0; cutoff >= 0 && i < bitmap.w * bitmap.h; i++)
        bitmap.pixels[i].a = bitmap.pixels[i].a >= cutoff * 255 ? 255 : 0;
    KmTexture texture = km__texture_owning(bitmap);
    Surface *surface = km__surface_retain(km__texture(texture)->surface);
    km_free(texture);
    return surface;
}

typedef struct Reading {
    const char *path;
    const uint8_t *bytes;
    size_t size;
    Mesh *mesh;
} Reading;

static const char *read_either(void *context) {
    const Reading *job = context;
    const char *text = km__skip_bom((const char *)job->bytes);
    bool gltf = strncmp(text, "glTF", 4) == 0 || text[strspn(text, " \t\r\n")] == '{';
    const char *cause =
        (gltf ? km__read_gltf : km__read_obj)(job->path, job->bytes, job->size, job->mesh);
    if (!cause) km__finish_mesh(job->mesh);
    return cause;
}

const char *km__read_model(const char *path, const uint8_t *bytes, size_t size, Mesh *mesh) {
    return size ? km__attempt(read_either, &(Reading){path, bytes, size, mesh})
                : "the file is empty";
}

// Gives NULL, or the whole message.
static const char *load(const char *path, Mesh *mesh) {
    FileBytes file = {};
    const char *cause = nullptr, *found = km__find_file(path, &cause);
    if (found) cause = km__read_file(found, LARGEST_MODEL_FILE, &file);
    if (!cause) cause = km__read_model(found, file.bytes, file.size, mesh);
    free(file.bytes);
    if (!cause) return nullptr;
    km__release_mesh(mesh);
    return km_format("cannot load mesh \"%s\": %s", path ? path : "", cause);
}

static bool reload(uint32_t id, const char *path, const char **error) {
    Mesh loaded = {};
    *error = load(path, &loaded);
    if (*error) return false;
    Mesh *mesh = km__handle_peek(&km__mesh_type, id);
    if (!mesh) km__handle_set_object(id, mesh = km__allocate(sizeof *mesh));
    km__release_mesh(mesh);
    *mesh = loaded;
    return true;
}

KmMesh km_mesh_load(const char *path) {
    Mesh mesh = {};
    const char *error = load(path, &mesh);
    uint32_t id = error ? km_handle_failed(&km__mesh_type, "%s", error) : km__mesh_handle(mesh).id;
    km__handle_set_file(id, path, reload);
    return (KmMesh){id};
}
