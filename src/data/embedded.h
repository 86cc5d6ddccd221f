// For the readers of formats that are built on JSON, which word their own messages.
#ifndef KOMA_DATA_EMBEDDED_H
#define KOMA_DATA_EMBEDDED_H

#include <koma/data.h>

// Reads `size` bytes, followed by a zero byte, and takes them. It logs nothing. `path` may be NULL.
KmData km__data_from_bytes(char *bytes, size_t size, KmDataFormat format, const char *path);
// "enemies[2].name" in frame memory, or "" for the top value or a missing one.
const char *km__path_to(KmValue value);

#endif
