#include "draw/mask.h"

#include "base/exit.h"
#include "base/log.h"
#include "draw/surface.h"
#include "geometry/outline.h"

// Batches run in order, so a surface can be drawn again as soon as no scope needs it.
// Those for images follow the others, since they stay in main memory.
static Surface *surfaces[2 * MOST_MASKS];
static Surface stand_ins[MOST_MASKS];

static void free_surfaces(void) {
    for (int i = 0; i < km_count(surfaces); i++) {
        km__surface_release(surfaces[i]);
        surfaces[i] = nullptr;
    }
}

int km__recorded_mask_index(const Surface *surface) {
    for (int i = 0; i < MOST_MASKS; i++)
        if (surface == &stand_ins[i]) return i;
    return -1;
}

Surface *km__mask_surface(int index) {
    if (km__setting.target.drawing) {
        stand_ins[index].format = SURFACE_MASK;
        return &stand_ins[index];
    }
    bool for_image = km__writer.mode.target->for_image;
    if (for_image) index += MOST_MASKS;
    Surface *old = surfaces[index];
    int w = km__setting.target.area.x1, h = km__setting.target.area.y1;
    if (old && old->w >= w && old->h >= h) return old;
    // It grows to serve both, unless a wide target and a tall one would make it vast.
    PixelBox both = {0, 0, max_int(w, old ? old->w : 0), max_int(h, old ? old->h : 0)};
    if (old && box_area(both) <= 4 * ((int64_t)w * h + (int64_t)old->w * old->h))
        w = both.x1, h = both.y1;
    surfaces[index] = km__surface_new(w, h, SURFACE_MASK, nullptr);
    surfaces[index]->for_image = for_image;
    km__surface_release(old);
    km__on_exit(EXIT_CACHES, free_surfaces);
    return surfaces[index];
}

static bool begin(Masking *masking, PixelBox box) {
    int index = 0;
    while (index < MOST_MASKS && km__setting.masks_in_use >> index & 1) index++;
    if (index == MOST_MASKS)
        km_log("masks are nested over %d deep; nothing is drawn within them", MOST_MASKS);
    box = box_overlap(box, km__setting.clip);
    if (index == MOST_MASKS || box_is_empty(box) || !km__ready()) {
        km__change_setting()->clip = (PixelBox){};
        return false;
    }

    *masking = (Masking){km_scope_begin(__FILE__, __LINE__), index, km__mask_surface(index), box};
    Setting *setting = km__change_setting();
    KmFilter filter = setting->filter;
    KmWrap wrap = setting->wrap;
    km__default_paint_state();
    setting->filter = filter;
    setting->wrap = wrap;
    setting->target.canvas = 0;
    setting->target.surface = masking->surface;
    setting->clip = box;
    setting->masks_in_use |= 1U << index;
    km__clear_box(box, KM_TRANSPARENT);
    return true;
}

bool km__begin_mask(Masking *masking, KmRect bounds) {
    return begin(masking, box_around(km_transform_rect(km__look.transform, bounds), 2));
}

bool km__begin_mask_out(Masking *masking) {
    if (!begin(masking, km__setting.clip)) return false;
    if (km__setting.mask)
        km__fill_clip(KM_OPTIONS(KmPaint, .color = KM_WHITE), nullptr);
    else
        km__clear_box(masking->box, KM_WHITE);
    km__change_setting()->mask = nullptr;
    km_blend(KM_BLEND_ERASE);
    return true;
}

void km__end_mask(Masking *masking) {
    km_scope_end(&masking->scope);
    uint32_t kept = km__enclosing_masks();
    Setting *setting = km__change_setting();
    setting->mask = masking->surface;
    setting->clip = masking->box;
    setting->masks_in_use = kept | 1U << masking->index;
}

void km__fill_clip(const KmPaint *paint, const PaintFrame *frame) {
    if (!km__ready()) return;
    // Grown, so that its edge stays outside the clip when a recording is replayed turned or small.
    KmRect clip = rect_grown(box_as_rect(km__setting.clip), 4);
    Marks marks = km__pixel_marks(paint, frame);
    km__close_block();
    *km__add_record(marks.features | USES_BOX | USES_LARGE) =
        (Record){clip.x + clip.w / 2, clip.y + clip.h / 2,  {clip.w / 2},
                 {clip.h / 2},        .color = marks.color, .header = marks.header | RECORD_BOX};
    km__close_block();
}

void km_mask_any(KmShape shape) {
    // What draws itself may pass its box, as the tails of letters do.
    KmRect bounds = km__shape_bounds(&shape);
    if (shape.kind == KM_SHAPE_CUSTOM)
        bounds = rect_grown(bounds, min_float(bounds.w, bounds.h) / 2);
    Masking masking;
    if (!km__begin_mask(&masking, bounds)) return;
    km_fill(shape, KM_WHITE);
    km__end_mask(&masking);
}

void km_mask_out_any(KmShape shape) {
    Masking masking;
    if (!km__begin_mask_out(&masking)) return;
    km_fill(shape, KM_WHITE);
    km__end_mask(&masking);
}

void km_clip(KmRect rect) {
    KmTransform t = km__look.transform;
    if (!keeps_upright(t) || km__setting.target.drawing) {
        km_mask(rect);
        return;
    }
    // Pixels whose centres are inside.
    KmRect at = km_transform_rect(t, rect);
    PixelBox box = {floor_pixel(at.x + 0.5f), floor_pixel(at.y + 0.5f),
                    floor_pixel(at.x + at.w + 0.5f), floor_pixel(at.y + at.h + 0.5f)};
    Setting *setting = km__change_setting();
    setting->clip =
        isnan(rect.x + rect.y + rect.w + rect.h) ? (PixelBox){} : box_overlap(setting->clip, box);
}
