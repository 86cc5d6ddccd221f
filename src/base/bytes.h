// Borrowed and growing runs of bytes.
#ifndef KOMA_BASE_BYTES_H
#define KOMA_BASE_BYTES_H

#include "base/memory.h"

#include <string.h>

// It may hold zero bytes, and need not be followed by one.
typedef struct Slice {
    const char *bytes;
    size_t size;
} Slice;

typedef BUFFER(char) Bytes;

static inline Slice slice_of(const char *text) { return (Slice){text, strlen(text)}; }
static inline Slice slice_between(const char *start, const char *end) {
    return (Slice){start, (size_t)(end - start)};
}
static inline Slice slice_of_bytes(const Bytes *bytes) {
    return (Slice){bytes->items ? bytes->items : "", (size_t)bytes->count};
}
static inline bool same_slice(Slice a, Slice b) {
    return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

static inline void put_slice(Bytes *out, Slice text) {
    if (!text.size) return;
    BUFFER_RESERVE(*out, (int64_t)text.size);
    // NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): there is room now.
    memcpy(out->items + out->count, text.bytes, text.size);
    out->count += (int)text.size;
}
static inline void put_text(Bytes *out, const char *text) { put_slice(out, slice_of(text)); }
static inline void put_char(Bytes *out, char c) { BUFFER_PUSH(*out, c); }
// Also leaves a zero byte after the last, which `count` leaves out.
static inline void put_terminated(Bytes *out, Slice text) {
    put_slice(out, text);
    put_char(out, '\0');
    out->count--;
}

static inline uint32_t little_endian(const uint8_t *bytes, int length) {
    uint32_t value = 0;
    while (length--) value = value << 8 | bytes[length];
    return value;
}

// Frees the bytes, and gives them as a string in frame memory.
const char *km__to_frame_memory(Bytes *bytes);
// Differs from run to run, so that no file can be made whose keys all collide.
uint32_t km__hash_slice(Slice text);

#endif
