#include "text/pictures.h"

#include "base/exit.h"

PictureTable km__pictures;

static void release(void) {
    free(km__pictures.slots);
    km__pictures = (PictureTable){};
}

void km__check_pictures(void) {
    km__pictures.epoch = km__atlas_epoch() & INT32_MAX;
    if (LIKELY(km__pictures.slots)) return;
    km__on_exit(EXIT_CACHES, release);
    km__pictures.slots = km__allocate(PICTURE_SLOTS * sizeof(Picture));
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
    *slot = (Picture){key, km__pictures.epoch & INT32_MAX, !fits, stamp};
    km__pictures.made++;
    return slot;
}
