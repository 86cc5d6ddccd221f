// For writing a library on top of Koma: handles of its own, and the bytes of asset files. Koma's
// tile maps and particles (src/game) use nothing more.
#ifndef KM_LIBRARY_H
#define KM_LIBRARY_H

#include "base.h"

KM_BEGIN_C

// Gives zeroed memory, to release with `free`. If there is none, the program ends with a message.
void *km_allocate(size_t size);

// Make one static constant for each kind of resource. km_ok, km_error and km_free then work on any
// struct whose `id` came from the two functions below.
typedef struct KmHandleType {
    const char *name;              // for messages: "a handle of type NAME was used after km_free"
    void (*destroy)(void *object); // called by km_free, or at exit
} KmHandleType;

// Makes the id of a handle that owns `object`.
uint32_t km_handle_new(const KmHandleType *type, void *object);
// Makes the id of a failed handle, which has no object. The message is logged, and km_error gives
// it.
uint32_t km_handle_failed(const KmHandleType *type, const char *format, ...) KM_PRINTF(2, 3);
// Gives a handle's object, or NULL if it has none. A handle that is zero, freed or of another type
// also logs a message.
void *km_handle_object(const KmHandleType *type, uint32_t id);

// Nothing is logged on failure: the caller knows better what the bytes were for.
typedef struct KmBytes {
    uint8_t *data; // followed by a zero byte; release it with free. NULL on failure.
    size_t size;
    const char *error; // NULL, or the cause of failure, in frame memory
} KmBytes;

// Reads a whole file, and fails if it has over `limit` bytes. It looks where every load does.
KmBytes km_read_file(const char *path, size_t limit);
// Turns Base64 text into bytes. White space is skipped.
KmBytes km_decode_base64(const char *text);
// Unpacks zlib or gzip data. It fails unless the result has exactly `unpacked_size` bytes.
KmBytes km_inflate(const void *packed, size_t size, size_t unpacked_size);

// Gives the path of `name`, starting from the folder that holds `file`. It is in frame memory.
const char *km_path_beside(const char *file, const char *name);

// Reads one code point of UTF-8 and moves `*text` past it. A byte that is not UTF-8 gives U+FFFD.
// At the end it gives 0, and stays there.
int km_read_code_point(const char **text);

KM_END_C

#endif
