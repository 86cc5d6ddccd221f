#include "draw/stamps.h"

#include "draw/atlas.h"
#include "draw/paint.h"

#include <string.h>

// Narrow letters waste little of a square this large, in pixels.
constexpr int GLYPH_SQUARE = 26;

KmRect km_visible_rect(void) {
    if (!km__ready()) return km_rect(0, 0, 0, 0);
    return km_transform_rect(km_transform_inverse(km__look.transform),
                             box_as_rect(km__writer.mode.clip));
}

float km__pixel_scale(void) {
    return km__ready() ? max_float(km__writer.axis_scales.x, km__writer.axis_scales.y) : 1;
}

bool km__recording(void) { return km__setting.target.drawing != 0; }

// A field's look is in the pixels of its cell, so neighbours of one scale share it.
static void add_fields(const Stamp *stamps, int count, const StampRun *run, Marks marks) {
    float scale = 0;
    uint32_t look = 0;
    for (const Stamp *stamp = stamps; stamp < stamps + count && km__room_for(1); stamp++) {
        if (stamp->scale * run->scale != scale) {
            scale = stamp->scale * run->scale;
            Extra *extra = nullptr;
            look = km__add_extras(1, &extra);
            *extra =
                (Extra){{{run->grow / scale}, {run->stroke / 2 / scale}, {run->blur / scale}, {0}}};
        }
        KmVec2 center = km_add(run->origin, km_mul(stamp->center, run->scale));
        Record *record =
            km__add_record(marks.features | USES_FIELD | (run->blur > 0 ? USES_SOFT : 0));
        *record = (Record){center.x,
                           center.y,
                           {scale},
                           {.bits = look},
                           .color = marks.color,
                           .header = marks.header | RECORD_FIELD};
        memcpy(&record->c, &stamp->x, 2 * sizeof(Word));
    }
}

static void add_glyphs(const Stamp *stamps, int count, const StampRun *run, Marks marks) {
    const KmVec2 origin = run->origin;
    const float scale = run->scale;
    const uint32_t ending[2] = {marks.color, marks.header | RECORD_GLYPH};
    while (count) {
        Record *record = km__add_record(marks.features | USES_GLYPH);
        int taken = min_int(count, (int)(km__writer.end - record));
        km__writer.next = record + taken;
        count -= taken;
        float longest = 0;
        for (; taken; taken--, record++, stamps++) {
            longest = max_float(longest, (float)max_int(stamps->w, stamps->h) * stamps->scale);
            const KmVec2 center = km_add(origin, km_mul(stamps->center, scale));
            const Word size[2] = {{stamps->scale * scale}, {0}};
            memcpy(&record->x, &center, sizeof center);
            memcpy(&record->a, size, sizeof size);
            memcpy(&record->c, &stamps->x, 2 * sizeof(Word));
            memcpy(&record->color, ending, sizeof ending);
        }
        if (!(longest * fabsf(run->scale) * km__writer.reach_scale < GLYPH_SQUARE))
            km__writer.block_features |= USES_LARGE;
    }
}

void km__draw_stamps(const Stamp *stamps, int count, const StampRun *run, const KmPaint *paint) {
    if (count <= 0 || !km__ready()) return;
    Writer *writer = &km__writer;
    km__sample(writer->recording ? km__current_atlas()->surface : km__live_atlas.surface, KM_SMOOTH,
               KM_CLAMP, false);
    Marks marks = {packed_color(&paint->color, &writer->byte_tint), writer->header,
                   writer->features};
    if (km__needs_frame(paint)) {
        marks = km__marks(paint, &(PaintFrame){.from_box = frame_of_rect(run->box)}, 0);
        marks.header &= ~(uint32_t)HEADER_HARD;
    }
    (run->kind == STAMP_FIELD ? add_fields : add_glyphs)(stamps, count, run, marks);
}
