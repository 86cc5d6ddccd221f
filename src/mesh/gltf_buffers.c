// Reads the binary data of a glTF file: buffers, views of them, and accessors.
#include "mesh/gltf.h"

#include <SDL3/SDL_stdinc.h>

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT = 5125, FLOAT };

static const char *without_escapes(const char *uri) {
    char *name = km_frame_memory(strlen(uri) + 1);
    for (char *out = name; *uri; uri++, out++) {
        *out = *uri;
        if (*uri != '%' || !SDL_isxdigit(uri[1]) || !SDL_isxdigit(uri[2])) continue;
        *out = (char)SDL_strtol((char[]){uri[1], uri[2], 0}, nullptr, 16);
        uri += 2;
    }
    return name;
}

const char *km__gltf_fetch(const Gltf *gltf, const char *uri, FileBytes *file) {
    *file = (FileBytes){};
    if (SDL_strncasecmp(uri, "data:", 5) != 0)
        return km__read_reference(gltf->path, without_escapes(uri), file, nullptr);
    const char *start = strstr(uri, ";base64,");
    if (!start) return "it is not base64";
    KmBytes bytes = km_decode_base64(start + strlen(";base64,"));
    *file = (FileBytes){bytes.data, bytes.size};
    return bytes.error;
}

static Span buffer_bytes(Gltf *gltf, KmValue buffer) {
    const char *uri = km__gltf_text(gltf, buffer, "uri", nullptr);
    size_t length = (size_t)km__gltf_whole(gltf, buffer, "byteLength", REQUIRED);
    if (gltf->fault) return (Span){};
    Span all = gltf->binary;
    if (uri) {
        FileBytes *file = &gltf->buffers[km_index_of(buffer)];
        const char *cause = file->bytes ? nullptr : km__gltf_fetch(gltf, uri, file);
        if (cause) km__gltf_fail(gltf, buffer, "cannot be read from \"%.60s\": %s", uri, cause);
        all = (Span){file->bytes, file->size};
    } else if (!all.bytes || km_index_of(buffer)) {
        km__gltf_fail(gltf, buffer, "has no \"uri\"");
    }
    if (all.size < length)
        km__gltf_fail(gltf, buffer, "is cut off: it has %zu of its %zu bytes", all.size, length);
    return gltf->fault ? (Span){} : (Span){all.bytes, length};
}

// The table that a member refers to, which must be there.
static KmValue required_item(Gltf *gltf, KmValue table, const char *key, const char *list) {
    km__gltf_whole(gltf, table, key, REQUIRED);
    return km__gltf_item(gltf, km_at(table, key), list);
}

Span km__gltf_view(Gltf *gltf, KmValue table, int *stride) {
    KmValue view = required_item(gltf, table, "bufferView", "bufferViews");
    Span buffer = buffer_bytes(gltf, required_item(gltf, view, "buffer", "buffers"));
    size_t start = (size_t)km__gltf_whole(gltf, view, "byteOffset", 0);
    size_t length = (size_t)km__gltf_whole(gltf, view, "byteLength", REQUIRED);
    size_t skipped = (size_t)km__gltf_whole(gltf, table, "byteOffset", 0);
    *stride = km__gltf_whole(gltf, view, "byteStride", 0);
    if (start + length > buffer.size)
        km__gltf_fail(gltf, view, "ends at byte %zu of a buffer of %zu", start + length,
                      buffer.size);
    if (skipped > length)
        km__gltf_fail(gltf, table, "starts at byte %zu of a view of %zu", skipped, length);
    if (gltf->fault || !buffer.bytes) return (Span){};
    return (Span){buffer.bytes + start + skipped, length - skipped};
}

static int size_of(int type) { return type >= UNSIGNED_INT ? 4 : type >= SHORT ? 2 : 1; }

static int type_of(Gltf *gltf, KmValue table) {
    int type = km__gltf_whole(gltf, table, "componentType", REQUIRED);
    if (type < BYTE || type > FLOAT || type == UNSIGNED_INT - 1)
        km__gltf_fail(gltf, table, "has the componentType %d, which there is not", type);
    return type;
}

static Numbers numbers_of(Gltf *gltf, KmValue table, int type, int width, int count) {
    int size = size_of(type) * width, stride = 0;
    Span span = km__gltf_view(gltf, table, &stride);
    if (!stride) stride = size;
    if (stride < size)
        km__gltf_fail(gltf, table, "has elements of %d bytes in a view whose stride is %d", size,
                      stride);
    int64_t needed = count ? (int64_t)(count - 1) * stride + size : 0;
    if (needed > (int64_t)span.size)
        km__gltf_fail(gltf, table, "is cut off: it needs %lld bytes, and its view has %zu",
                      (long long)needed, span.size);
    return (Numbers){span.bytes, stride, type};
}

static void read_sparse(Gltf *gltf, Accessor *accessor) {
    KmValue sparse = km__gltf_member(gltf, accessor->table, "sparse", KM_DATA_TABLE);
    if (!is_there(sparse)) return;
    KmValue indices = km__gltf_member(gltf, sparse, "indices", KM_DATA_TABLE);
    KmValue values = km__gltf_member(gltf, sparse, "values", KM_DATA_TABLE);
    if (!is_there(indices) || !is_there(values))
        km__gltf_fail(gltf, sparse, "needs both \"indices\" and \"values\"");
    int count = accessor->sparse_count = km__gltf_whole(gltf, sparse, "count", REQUIRED);
    accessor->sparse_indices = numbers_of(gltf, indices, type_of(gltf, indices), 1, count);
    accessor->sparse_values =
        numbers_of(gltf, values, accessor->dense.type, accessor->width, count);
}

Accessor km__gltf_accessor(Gltf *gltf, KmValue index, int least, int most) {
    static const char *const types[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    KmValue table = km__gltf_item(gltf, index, "accessors");
    if (!is_there(table)) return (Accessor){};
    Accessor accessor = {.table = table,
                         .count = km__gltf_whole(gltf, table, "count", REQUIRED),
                         .normalized = km__gltf_flag(gltf, table, "normalized")};
    const char *type = km__gltf_text(gltf, table, "type", "");
    const char *wanted = "";
    for (int i = 0; i < km_count(types); i++) {
        if (i + 1 == least) wanted = types[i];
        if (strcmp(type, types[i]) == 0) accessor.width = i + 1;
    }
    if (accessor.width < least || accessor.width > most)
        km__gltf_fail(gltf, table, "must be of type %s", wanted);
    accessor.dense.type = type_of(gltf, table);
    if (km_has(table, "bufferView"))
        accessor.dense =
            numbers_of(gltf, table, accessor.dense.type, accessor.width, accessor.count);
    else if ((size_t)accessor.count > gltf->file_size)
        km__gltf_fail(gltf, table, "has %d elements, and no data for them", accessor.count);
    read_sparse(gltf, &accessor);
    return gltf->fault ? (Accessor){} : accessor;
}

// The file is little-endian, as is everything that Koma runs on.
static double number_at(const Numbers *numbers, int index, int component) {
    if (!numbers->bytes) return 0;
    const uint8_t *at = numbers->bytes + (size_t)index * (size_t)numbers->stride +
                        component * size_of(numbers->type);
    Word word;
    switch (numbers->type) {
    case BYTE: return (int8_t)*at;
    case UNSIGNED_BYTE: return *at;
    case SHORT: return (int16_t)(at[0] | at[1] << 8);
    case UNSIGNED_SHORT: return at[0] | at[1] << 8;
    default:
        memcpy(&word, at, sizeof word);
        return numbers->type == FLOAT ? (double)word.number : word.bits;
    }
}

// Where an element is: among the sparse values, whose indices rise, or else the dense ones.
static const Numbers *home_of(const Accessor *accessor, int *index) {
    for (int low = 0, high = accessor->sparse_count; low < high;) {
        int middle = low + (high - low) / 2;
        double found = number_at(&accessor->sparse_indices, middle, 0);
        if (found == *index) {
            *index = middle;
            return &accessor->sparse_values;
        }
        if (found < *index)
            low = middle + 1;
        else
            high = middle;
    }
    return &accessor->dense;
}

void km__gltf_element(const Accessor *accessor, int index, float *numbers) {
    static const float units[] = {127, 255, 32767, 65535};
    const Numbers *home = home_of(accessor, &index);
    for (int i = 0; i < accessor->width; i++) {
        numbers[i] = (float)number_at(home, index, i);
        if (accessor->normalized && home->type >= BYTE && home->type <= UNSIGNED_SHORT)
            numbers[i] = max_float(numbers[i] / units[home->type - BYTE], -1);
    }
}

uint32_t km__gltf_index(const Accessor *accessor, int index) {
    const Numbers *home = home_of(accessor, &index);
    double number = number_at(home, index, 0);
    return home->type != FLOAT && number >= 0 ? (uint32_t)number : UINT32_MAX;
}
