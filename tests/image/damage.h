// Cuts and spoils files of every format.
#ifndef KOMA_TESTS_IMAGE_DAMAGE_H
#define KOMA_TESTS_IMAGE_DAMAGE_H

#include "image/reel.h"
#include "samples.h"

typedef struct Original {
    const char *name;
    uint8_t bytes[4096];
    int size;
} Original;

static Original originals[km_count(samples) + 4];

static int write_originals(void **state) {
    write_source();
    write_animations();
    scratch_file("sample.qoi", sample_qoi, sizeof sample_qoi);
    scratch_file("sample.svg", sample_svg, strlen(sample_svg));
    const char *others[] = {"moving.gif", "moving.webp", "sample.qoi", "sample.svg"};
    for (int i = 0; i < km_count(originals); i++) {
        if (i < km_count(samples)) write_sample(samples[i]);
        Original *original = &originals[i];
        original->name = i < km_count(samples) ? samples[i].name : others[i - km_count(samples)];
        FileBytes file = scratch_bytes(original->name);
        if (file.size > sizeof original->bytes) return -1;
        memcpy(original->bytes, file.bytes, file.size);
        original->size = (int)file.size;
    }
    return 0;
}

// On the heap, at its exact size, so that a sanitizer sees any read past the end.
static bool decodes(const uint8_t *bytes, int size) {
    uint8_t *copy = memcpy(malloc((size_t)size), bytes, (size_t)size);
    Reel reel = {0};
    const char *cause = km__reel_decode(copy, (size_t)size, &reel);
    assert_true(cause ? *cause : reel.frames.count && reel.frames.items[0].bitmap.pixels);
    km__reel_free(&reel);
    km__reset_frame_memory();
    free(copy);
    return !cause;
}

static void spoil(Original *file, Uint64 *seed) {
    bool text = file->bytes[0] == '<';
    int at = SDL_rand_r(seed, !text && SDL_rand_r(seed, 2) ? SDL_min(file->size, 64) : file->size);
    static const uint8_t extremes[] = {0, 1, 0x7F, 0x80, 0xFF};
    static const char *const words[] = {"0",    "-",     ".", "e38", "e-38",
                                        "e999", "99999", "%", " ",   "#"};
    const char *word = words[SDL_rand_r(seed, km_count(words))];
    int length = (int)strlen(word);
    if (text && SDL_rand_r(seed, 8)) {
        // Next to a digit, where the XML stays whole and the numbers go wild.
        while (at < file->size - 1 && !SDL_isdigit(file->bytes[at++])) {
        }
        memmove(file->bytes + at + length, file->bytes + at, (size_t)(file->size - at));
        memcpy(file->bytes + at, word, (size_t)length);
        file->size += length;
    } else {
        file->bytes[at] = SDL_rand_r(seed, 2) ? extremes[SDL_rand_r(seed, km_count(extremes))]
                                              : (uint8_t)SDL_rand_r(seed, 256);
    }
}

static void spoil_every_format(int rounds, Uint64 seed) {
    capture_log();
    for (int i = 0; i < km_count(originals); i++) {
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            Original file = originals[i];
            for (int changes = 1 + SDL_rand_r(&seed, 4); changes--;) spoil(&file, &seed);
            refused += !decodes(file.bytes, file.size);
        }
        assert_in_range(refused, 1, rounds - 1);
    }
}

#endif
