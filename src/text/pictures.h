// The glyph pictures that are in the atlas. They come in a fixed set of tiers, never one per size.
#ifndef KOMA_TEXT_PICTURES_H
#define KOMA_TEXT_PICTURES_H

#include "text/glyph_art.h"

// A tier is one of these kinds plus a step. Step n has 2^(n / 8) pixels to the em.
enum { TIER_BITMAP = 1 << 8, TIER_FIELD = 2 << 8, TIER_SHADOW = 3 << 8 };
constexpr int TIER_STEP_MASK = 255;
constexpr int STEPS_PER_OCTAVE = 8;
constexpr int LAST_STEP = 8 * STEPS_PER_OCTAVE;
// The blur of every shadow, in its own pixels.
constexpr float SHADOW_SIGMA = 2.0f;

static inline float tier_em(unsigned tier) {
    return exp2f((float)(tier & TIER_STEP_MASK) / STEPS_PER_OCTAVE);
}

typedef struct Picture {
    uint64_t key;
    uint32_t epoch : 31;
    uint32_t too_large : 1;
    Stamp stamp; // in ems from the pen; all zeros if there is nothing to stamp
} Picture;

constexpr int PICTURE_SLOT_BITS = 15;
constexpr int PICTURE_SLOTS = 1 << PICTURE_SLOT_BITS;
constexpr int MOST_PROBES = 64;

typedef struct PictureTable {
    Picture *slots; // those of another epoch count as empty
    uint32_t epoch; // the atlas's
    uint32_t made;
} PictureTable;

extern PictureTable km__pictures;

// Call it before looking for pictures, whenever the atlas may have started afresh.
void km__check_pictures(void);

static inline uint64_t picture_key(const Face *face, unsigned glyph, unsigned tier) {
    return (uint64_t)face->serial << 32 | tier << 16 | glyph;
}

// The picture's slot, or else the one where it would go.
static inline Picture *picture_slot(uint64_t key) {
    const uint32_t epoch = km__pictures.epoch;
    // Glyphs that are neighbours in the font stay neighbours in memory.
    uint64_t group = ((key >> 3) + ((uint64_t)epoch << 44)) * 0x9E3779B97F4A7C15U;
    uint64_t first = (group >> (64 - PICTURE_SLOT_BITS)) + (key & 7);
    for (unsigned i = 0;; i++) {
        Picture *slot = &km__pictures.slots[(first + i) % PICTURE_SLOTS];
        if (LIKELY(slot->key == key) || slot->epoch != epoch || i == MOST_PROBES) return slot;
    }
}

// NULL if it has yet to be made.
static inline const Picture *km__find_picture(const Face *face, unsigned glyph, unsigned tier) {
    uint64_t key = picture_key(face, glyph, tier);
    const Picture *slot = picture_slot(key);
    return slot->key == key && slot->epoch == km__pictures.epoch ? slot : nullptr;
}

// This may start the atlas afresh, so draw any waiting stamps first.
const Picture *km__make_picture(Face *face, unsigned glyph, unsigned tier);

#endif
