// What the parts of the glTF reader share.
#ifndef KOMA_MESH_GLTF_H
#define KOMA_MESH_GLTF_H

#include "mesh/model.h"

#include <koma/data.h>

typedef struct Span {
    const uint8_t *bytes;
    size_t size;
} Span;

// Where a material's texture lies on a primitive.
typedef struct Mapping {
    int set; // the N of TEXCOORD_N
    KmTransform transform;
    bool opaque; // the vertices' alpha does not count
    bool read;
} Mapping;

typedef struct Decoded {
    int image;
    float cutoff;
    Surface *surface; // borrowed from a material; NULL if it is missing
} Decoded;

typedef struct Gltf {
    const char *path;
    size_t file_size;
    KmData data;
    KmValue top;
    Span binary; // of a GLB file
    Mesh *mesh;
    FileBytes *buffers; // one for each, read at its first use
    Mapping *mappings;  // one for each material, and then one for the default
    BUFFER(Decoded) textures;
    // The first fault. From then on the calls below may give anything harmless.
    const char *fault;
} Gltf;

// Notes a fault, after the place of `value`.
void km__gltf_fail(Gltf *gltf, KmValue value, const char *format, ...) KM_PRINTF(3, 4);

// Members of a table. One that is absent gives the fallback, and one of another kind is a fault.
KmValue km__gltf_member(Gltf *gltf, KmValue table, const char *key, KmDataKind kind);
const char *km__gltf_text(Gltf *gltf, KmValue table, const char *key, const char *fallback);
float km__gltf_number(Gltf *gltf, KmValue table, const char *key, float fallback);
bool km__gltf_flag(Gltf *gltf, KmValue table, const char *key);
// Leaves `numbers` as they are, and gives false, if it is absent.
bool km__gltf_numbers(Gltf *gltf, KmValue table, const char *key, float *numbers, int count);
// A whole number that is not negative. With REQUIRED for `fallback`, its absence is a fault.
constexpr int REQUIRED = -1;
int km__gltf_whole(Gltf *gltf, KmValue table, const char *key, int fallback);
// The table that an index refers to in one of the top lists. Missing if the index is.
KmValue km__gltf_item(Gltf *gltf, KmValue index, const char *list);

static inline bool is_there(KmValue value) { return km_kind_of(value) != KM_DATA_MISSING; }

// The bytes of a data URI or of a local file. Gives NULL or the cause.
const char *km__gltf_fetch(const Gltf *gltf, const char *uri, FileBytes *file);
// The bytes of the buffer view that `table` must name, from its own byteOffset on.
Span km__gltf_view(Gltf *gltf, KmValue table, int *stride);

typedef struct Numbers {
    const uint8_t *bytes; // NULL for all zeros
    int stride, type;
} Numbers;

// All of its elements are known to lie in their buffers. With a count of 0, there is none.
typedef struct Accessor {
    KmValue table;
    int count, width;
    bool normalized;
    Numbers dense;
    int sparse_count;
    Numbers sparse_indices, sparse_values;
} Accessor;

// Its elements must have from `least` to `most` numbers.
Accessor km__gltf_accessor(Gltf *gltf, KmValue index, int least, int most);
void km__gltf_element(const Accessor *accessor, int index, float *numbers);
// Of an accessor of indices. One that is no whole number gives UINT32_MAX.
uint32_t km__gltf_index(const Accessor *accessor, int index);

// Fills the mesh's material and the mapping with this index at their first use.
const Mapping *km__gltf_material(Gltf *gltf, int index);

#endif
