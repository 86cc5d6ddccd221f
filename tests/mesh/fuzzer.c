// A libFuzzer target for the OBJ, MTL and glTF readers. After SEPARATOR comes the content of every
// file that the model names, so no real one is opened.
#define _GNU_SOURCE

#include "mesh/model.h"

#include <string.h>

#define SEPARATOR "\n--other file--\n"

static const uint8_t *other;
static size_t other_size;

static uint8_t *terminated(const uint8_t *bytes, size_t size) {
    return memcpy(km__allocate(size + 1), bytes, size);
}

// It takes the place of src/mesh/reference.c.
const char *km__read_reference(const char *from, const char *name, FileBytes *file,
                               const char **found) {
    *file = (FileBytes){};
    if (!other) return "there is no such file";
    *file = (FileBytes){terminated(other, other_size), other_size};
    if (found) *found = name;
    return nullptr;
}

static void ignore(const char *message, void *context) {}

// All that drawing takes for granted.
static bool is_sound(const Mesh *mesh) {
    const Geometry *geometry = &mesh->geometry;
    for (int i = 0; i < geometry->indices.count; i++)
        if (geometry->indices.items[i] >= (uint32_t)geometry->vertices.count ||
            !is_finite(corner_of(mesh, i)->position))
            return false;
    int end = 0;
    for (int i = 0; i < mesh->parts.count; i++) {
        Part part = mesh->parts.items[i];
        if (part.first != end || part.count % 3 || part.material >= mesh->materials.count)
            return false;
        end += part.count;
    }
    return end && end == geometry->indices.count;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    km_set_logger(ignore, nullptr);
    const uint8_t *separator = memmem(bytes, size, SEPARATOR, strlen(SEPARATOR));
    size_t own_size = separator ? (size_t)(separator - bytes) : size;
    other = separator ? separator + strlen(SEPARATOR) : nullptr;
    other_size = other ? size - (size_t)(other - bytes) : 0;

    uint8_t *own = terminated(bytes, own_size);
    Mesh mesh = {};
    const char *cause = km__read_model("model", own, own_size, &mesh);
    if (cause ? !*cause : !is_sound(&mesh)) abort();
    km__release_mesh(&mesh);
    free(own);
    km_reset_frame_memory();
    return 0;
}
