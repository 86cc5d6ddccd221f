// UTF-8 as an array of code points.
#ifndef KOMA_TEXT_DECODE_H
#define KOMA_TEXT_DECODE_H

#include "base/memory.h"

typedef struct Decoded {
    BUFFER(uint32_t) codes;
    BUFFER(int) offsets; // of each code, and then of the end
    BUFFER(char) breaks; // room for libunibreak's verdict after each code
} Decoded;

// Replaces the content with the bytes between two offsets, which split no character. Each bad
// byte becomes U+FFFD.
void km__decode(const char *utf8, int from, int to, Decoded *decoded);
void km__decoded_free(Decoded *decoded);

#endif
