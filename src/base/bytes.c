#include "base/bytes.h"

#include <SDL3/SDL_stdinc.h>
#include <SDL3/SDL_timer.h>

const char *km__to_frame_memory(Bytes *bytes) {
    Slice text = slice_of_bytes(bytes);
    char *copy = memcpy(km_frame_memory(text.size + 1), text.bytes, text.size);
    BUFFER_FREE(*bytes);
    return copy;
}

uint32_t km__hash_slice(Slice text) {
    static uint32_t seed;
    if (UNLIKELY(!seed)) seed = (uint32_t)SDL_GetPerformanceCounter() | 1;
    return SDL_murmur3_32(text.bytes, text.size, seed);
}
