#include "draw/drawing.h"

#include "base/handle.h"
#include "base/log.h"
#include "draw/mask.h"
#include "draw/shader.h"
#include "draw/surface.h"

#include <koma/drawing.h>

#include <string.h>

constexpr int FARTHEST_RECORDED = 1 << 20;
// Outlines stay smooth down to a quarter of their recorded size.
constexpr float RECORDED_CELL_MARGIN = 2.0f;

// Stands for whatever the drawing is replayed to.
static Surface stand_in;

static void release_stream(Stream *stream) {
    if (!stream || --stream->references) return;
    km__flush_for(&stream->queued_in);
    if (km__renderer) km__renderer->release_stream(stream);
    BUFFER_FREE(stream->records);
    BUFFER_FREE(stream->extras);
    free(stream);
}

static void empty(Drawing *drawing) {
    km__stop_recording(drawing);
    for (int i = 0; i < drawing->batches.count; i++) {
        km__surface_release(drawing->batches.items[i].batch.sampling.texture);
        release_stream(drawing->batches.items[i].batch.stream);
    }
    drawing->batches.count = 0;
    km__atlas_free(&drawing->atlas);
}

static void destroy(void *object) {
    Drawing *drawing = object;
    empty(drawing);
    release_stream(drawing->stream);
    BUFFER_FREE(drawing->batches);
    free(drawing);
}

static const KmHandleType drawing_type = {"drawing", destroy};

KmDrawing km_drawing(void) {
    Drawing *drawing = km__allocate(sizeof *drawing);
    drawing->id = km_handle_new(&drawing_type, drawing);
    return (KmDrawing){drawing->id};
}

Drawing *km__drawing_to_record(uint32_t id) {
    Drawing *drawing = km__handle_peek(&drawing_type, id);
    return drawing && !drawing->overflowed ? drawing : nullptr;
}

void km__drawing_overflowed(Drawing *drawing) {
    const char *error = km_format(
        "a drawing is full at %d shapes, or fewer that are complex; the rest are left out",
        STREAM_LIMIT / 2);
    km__stop_recording(drawing);
    drawing->overflowed = true;
    km__handle_set_error(drawing->id, error);
    km_log("%s", error);
}

static void start_afresh(Drawing *drawing) {
    empty(drawing);
    drawing->overflowed = false;
    km__handle_set_error(drawing->id, nullptr);
    Stream *stream = drawing->stream;
    // Another drawing that this one was replayed into keeps the old records.
    if (stream && stream->references == 1) {
        km__flush_for(&stream->queued_in);
        stream->records.count = stream->extras.count = 0;
        return;
    }
    release_stream(stream);
    drawing->stream = km__allocate(sizeof *drawing->stream);
    *drawing->stream = (Stream){.cell_margin = RECORDED_CELL_MARGIN, .references = 1};
}

void km_record(KmDrawing drawing) {
    Drawing *recording = km__handle_get(&drawing_type, drawing.id);
    if (recording) start_afresh(recording);
    km__set_target((Target){
        .drawing = drawing.id,
        .surface = recording ? &stand_in : nullptr,
        .base = KM_IDENTITY,
        .size = km_size(),
        .area = {-FARTHEST_RECORDED, -FARTHEST_RECORDED, FARTHEST_RECORDED, FARTHEST_RECORDED}});
    km__default_paint_state();
}

void km__record_batch(Drawing *drawing, const Batch *batch, uint32_t shader) {
    if (drawing->batches.count) {
        RecordedBatch *last = &drawing->batches.items[drawing->batches.count - 1];
        if (last->shader == shader && km__extend_batch(&last->batch, batch)) return;
    }
    if (batch->stream) batch->stream->references++;
    km__surface_retain(batch->sampling.texture);
    BUFFER_PUSH(drawing->batches, (RecordedBatch){*batch, shader});
}

// The recording's masks take the surfaces that are free now, in order.
static Surface *real_surface(const Surface *recorded, Surface *otherwise) {
    int wanted = km__recorded_mask_index(recorded);
    for (int index = 0; wanted >= 0 && index < MOST_MASKS; index++)
        if (!(km__setting.masks_in_use >> index & 1) && wanted-- == 0)
            return km__mask_surface(index);
    return otherwise;
}

// Brings in the state's paint, where the batch has none of its own.
static void apply_paint_state(RecordedBatch *recorded) {
    Batch *batch = &recorded->batch;
    bool floats = batch->mode.target->format == SURFACE_FLOATS;
    batch->tint =
        km_tinted(batch->tint, premultiplied_color(km__look.tint, floats ? LARGEST_HALF_FLOAT : 1));
    for (int i = 0; i < 3; i++) batch->brighten[i] += km__look.brighten[i];
    if (km__is_brightened()) batch->features |= USES_BRIGHTEN;
    if (memcmp(&batch->mode.blending, &km__normal_blending, sizeof(Blending)) == 0)
        batch->mode.blending = km__setting.blending;
    if (recorded->shader) return;
    recorded->shader = km__setting.shader;
    batch->mode.filter = (uint16_t)km__setting.filter;
    batch->mode.wrap = (uint16_t)km__setting.wrap;
}

static void replay_batch(RecordedBatch recorded, Surface *target) {
    Batch *batch = &recorded.batch;
    Mode *mode = &batch->mode;
    KmTransform t = km__look.transform;
    bool to_target = mode->target == &stand_in;
    mode->target = real_surface(mode->target, to_target ? target : nullptr);
    // A mask that is being closed has had the outer one worked in already.
    bool closes_mask = !to_target && mode->blending.color.source == KM_ZERO;
    mode->mask = real_surface(mode->mask, closes_mask ? nullptr : km__setting.mask);
    if (mode->clip.x0 > -FARTHEST_RECORDED)
        mode->clip = box_overlap(km__setting.clip,
                                 box_around(km_transform_rect(t, box_as_rect(mode->clip)), 1));
    else
        mode->clip = km__setting.clip;
    if (!mode->target || box_is_empty(mode->clip)) return;
    if (batch->sampling.texture == mode->target) {
        km_log("a drawing cannot be replayed into a canvas that it draws");
        return;
    }

    batch->placement = km_compose(t, batch->placement);
    batch->features |= (keeps_circles_round(t) ? 0 : USES_SKEW) |
                       (keeps_upright(t) || !batch->sampling.texture ? 0 : USES_TURNED);
    if (t.x.x != t.y.y || t.x.x < 0 || !keeps_upright(t)) batch->features |= USES_STYLE;
    if (to_target) apply_paint_state(&recorded);
    km__add_batch(*batch, recorded.shader);
}

void km_replay(KmDrawing drawing) {
    const Drawing *recording = km__handle_get(&drawing_type, drawing.id);
    if (!recording || !km__ready()) return;
    if (km__setting.target.drawing == drawing.id) {
        km_log("a drawing cannot be replayed while it is being recorded");
        return;
    }
    Surface *target = km__writer.mode.target;
    for (int i = 0; i < recording->batches.count; i++)
        replay_batch(recording->batches.items[i], target);
}
