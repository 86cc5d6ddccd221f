#ifndef KOMA_TESTS_GAME_JSON_H
#define KOMA_TESTS_GAME_JSON_H

#include "support/test.h"

// Writes a scratch file of JSON that is spelled with ' for ", which reads better inside C.
static inline const char *json_file(const char *name, const char *text) {
    size_t size = strlen(text);
    char *json = km_frame_memory(size + 1);
    for (size_t i = 0; i < size; i++) json[i] = text[i] == '\'' ? '"' : text[i];
    return scratch_file(name, json, size);
}

#endif
