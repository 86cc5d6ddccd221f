#include "text/pictures.h"

#include "base/exit.h"

PictureTable km__pictures;

static void release(void) {
    free(km__pictures.slots);
    km__pictures = (PictureTable){0};
}

void km__check_pictures(void) {
    PictureTable *table = &km__pictures;
    uint32_t epoch = km__atlas_epoch();
    if (LIKELY(table->epoch == epoch && table->count < PICTURE_SLOTS * 3 / 4)) return;
    if (!table->slots) {
        km__on_exit(EXIT_CACHES, release);
        table->slots = km__allocate(PICTURE_SLOTS * sizeof(Picture));
    }
    table->generation = table->generation % INT32_MAX + 1;
    table->epoch = epoch;
    table->count = 0;
}

const Picture *km__make_picture(Face *face, unsigned glyph, unsigned tier) {
    unsigned kind = tier & ~(unsigned)TIER_STEP_MASK;
    Stamp stamp;
    bool fits = kind == TIER_FIELD
                    ? km__make_field(face, glyph, tier_em(tier), &stamp)
                    : km__make_bitmap(face, glyph, tier_em(tier),
                                      kind == TIER_SHADOW ? SHADOW_SIGMA : 0, &stamp);
    km__check_pictures();
    uint64_t key = picture_key(face, glyph, tier);
    Picture *slot = picture_slot(key);
    *slot = (Picture){key, km__pictures.generation & INT32_MAX, !fits, stamp};
    km__pictures.count++;
    return slot;
}
