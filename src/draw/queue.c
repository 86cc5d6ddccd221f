#include "draw/queue.h"

#include "base/exit.h"
#include "base/handle.h"
#include "base/log.h"
#include "draw/drawing.h"
#include "draw/paint.h"
#include "draw/shader.h"
#include "draw/target.h"

#include <string.h>

constexpr int BLOCK_SIZE = 256;

#define PICTURE_KINDS (USES_STAMP | USES_GLYPH | USES_FIELD | USES_SPRITE | USES_WARP | USES_BLUR)

static Stream live_stream = {.cell_margin = 0.5f};
Writer km__writer = {.stale = STALE_SETTING, .quick_reach = -1, .stream = &live_stream};

static Frame frame;
static uint32_t queue_number = 1;
static KmFrameStats stats;

// What the open block is drawn with, besides the writer's mode.
static struct {
    Drawing *drawing; // NULL when drawing live
    uint32_t shader;
    KmTransform style;
    bool additive;
    bool spoilt; // it is written to `overflow`, and thrown away
} block;

static void release_queue(void) {
    if (km__renderer) km__renderer->release_stream(&live_stream);
    BUFFER_FREE(live_stream.records);
    BUFFER_FREE(live_stream.extras);
    BUFFER_FREE(frame.batches);
    BUFFER_FREE(frame.uniforms);
    BUFFER_FREE(frame.numbers);
    km__before_free = nullptr;
    km__writer.next = km__writer.end = nullptr;
    km__mark_stale(STALE_SETTING);
}

static bool same_sampling(Sampling a, Sampling b) {
    return a.texture == b.texture && a.filter == b.filter && a.wrap == b.wrap &&
           a.mipmaps == b.mipmaps;
}

static bool same_transform(const KmTransform *a, const KmTransform *b) {
    return a->x.x == b->x.x && a->x.y == b->x.y && a->y.x == b->y.x && a->y.y == b->y.y &&
           a->origin.x == b->origin.x && a->origin.y == b->origin.y;
}

bool km__extend_batch(Batch *last, const Batch *next) {
    if (last->stream != km__writer.stream || next->stream != last->stream ||
        last->first + last->count != next->first || last->features != next->features ||
        !same_sampling(last->sampling, next->sampling) ||
        !same_transform(&last->style, &next->style) ||
        memcmp(&last->mode, &next->mode, sizeof last->mode) != 0)
        return false;
    last->count += next->count;
    return true;
}

static void mark_queued(Surface *surface) {
    if (surface) surface->queued_in = queue_number;
}

static void append(Batch *batch, uint32_t shader) {
    if (block.drawing) {
        km__record_batch(block.drawing, batch, shader);
        return;
    }
    if (shader) km__apply_shader(shader, queue_number, &frame, &batch->mode);
    if (frame.batches.count &&
        km__extend_batch(&frame.batches.items[frame.batches.count - 1], batch))
        return;
    mark_queued(batch->mode.target);
    mark_queued(batch->mode.mask);
    mark_queued(batch->sampling.texture);
    if (batch->stream) batch->stream->queued_in = queue_number;
    BUFFER_PUSH(frame.batches, *batch);
}

void km__close_block(void) {
    Writer *writer = &km__writer;
    if (!writer->next) return;
    Stream *stream = writer->stream;
    int first = stream->records.count;
    int count = block.spoilt ? 0 : (int)(writer->next - stream->records.items) - first;
    uint32_t features = writer->block_features;
    writer->next = writer->end = nullptr;
    writer->block_features = 0;
    if (!count) return;

    stream->records.count += count;
    stream->changed = true;
    Batch batch = {.mode = writer->mode,
                   .stream = stream,
                   .first = first,
                   .count = count,
                   .features = features,
                   .sampling = features & PICTURE_KINDS ? writer->sampling : (Sampling){},
                   .style = block.style,
                   .placement = KM_IDENTITY,
                   .tint = KM_WHITE};
    append(&batch, block.shader);
}

void km__next_block(void) {
    static Record overflow[BLOCK_SIZE];
    km__close_block();
    Stream *stream = km__writer.stream;
    // The next call flushes. Only a single call can outgrow the other half, or a recording.
    if (stream->records.count > STREAM_LIMIT / 2) km__mark_stale(STALE_LOOK);
    block.spoilt = stream->records.count + BLOCK_SIZE > STREAM_LIMIT;
    if (block.spoilt)
        km_log("one call drew over %d shapes or glyphs; the rest are left out", STREAM_LIMIT / 2);
    else
        BUFFER_RESERVE(stream->records, BLOCK_SIZE);
    km__writer.next = block.spoilt ? overflow : stream->records.items + stream->records.count;
    km__writer.end = km__writer.next + BLOCK_SIZE;
}

void km__change_sampling(Sampling sampling) {
    if (km__writer.block_features & PICTURE_KINDS) km__close_block();
    km__writer.sampling = sampling;
    km__writer.sprite_epoch = NO_EPOCH;
}

void km__add_batch(Batch batch, uint32_t shader) {
    km__close_block();
    append(&batch, shader);
}

void km__clear_box(PixelBox box, KmColor color) {
    km__ready();
    Surface *target = km__writer.mode.target;
    if (target && !box_is_empty(box))
        km__add_batch((Batch){.mode = {.target = target, .clip = box}, .clear = color}, 0);
}

uint32_t km__queue_number(void) { return queue_number; }

bool km__ends_with_scene(const struct Scene *scene, const Mode *mode) {
    if (km__writer.next || !frame.batches.count) return false;
    const Batch *last = &frame.batches.items[frame.batches.count - 1];
    return last->scene == scene && memcmp(&last->mode, mode, sizeof *mode) == 0;
}

void km__apply_current_shader(Mode *mode) {
    if (block.shader) km__apply_shader(block.shader, queue_number, &frame, mode);
}

void (*km__before_flush)(KmFrameStats *stats);

void km__flush(void) {
    km__close_block();
    if (km__before_flush) km__before_flush(&stats);
    // Nobody would see it, and a driver's shader compiler may have shut down already.
    if (km__releasing()) frame.batches.count = 0;
    if (frame.batches.count) stats.draw_calls += km__dispatch(&frame);
    stats.records += live_stream.records.count;
    stats.bytes += (size_t)live_stream.records.count * sizeof(Record) +
                   (size_t)live_stream.extras.count * sizeof(Extra);
    frame.batches.count = frame.uniforms.count = frame.numbers.count = 0;
    live_stream.records.count = live_stream.extras.count = 0;
    queue_number++;
    km__mark_stale(STALE_SETTING);
}

void km__flush_for(const uint32_t *queued_in) {
    km__close_block();
    km__mark_stale(STALE_SETTING);
    if (*queued_in == queue_number) km__flush();
}

static bool clears_all(const Batch *batch) {
    const Surface *target = batch->mode.target;
    PixelBox whole = {0, 0, target->w, target->h};
    return !batch->stream && !batch->scene &&
           box_area(box_overlap(batch->mode.clip, whole)) == box_area(whole);
}

bool km__drop_unseen(const Surface *screen) {
    constexpr int MOST_WAITING_BATCHES = 1 << 12;
    constexpr int MOST_WAITING_RECORDS = 1 << 19;
    static uint32_t stamp;
    km__close_block();
    km__mark_stale(STALE_SETTING);
    if (!frame.batches.count) return false;
    // Going backwards, a surface bears the stamp while it will be cleared before it is next read.
    stamp++;
    Batch *first = frame.batches.items, *end = first + frame.batches.count, *kept = end;
    bool has_scene = false;
    for (Batch *batch = end; batch > first;) {
        batch--;
        Surface *target = batch->mode.target;
        has_scene |= batch->scene != nullptr;
        if (target == screen || (target->unseen_in == stamp && !batch->scene)) continue;
        if (batch->scene || batch->mode.shader) stamp++; // these may read any surface
        if (batch->mode.mask) batch->mode.mask->unseen_in = 0;
        if (batch->sampling.texture) batch->sampling.texture->unseen_in = 0;
        if (clears_all(batch)) target->unseen_in = stamp;
        *--kept = *batch;
    }
    frame.batches.count = (int)(end - kept);
    memmove(first, kept, (size_t)frame.batches.count * sizeof *first);
    return frame.batches.count && !has_scene &&
           frame.batches.count + frame.uniforms.count < MOST_WAITING_BATCHES &&
           live_stream.records.count + live_stream.extras.count < MOST_WAITING_RECORDS;
}

KmFrameStats km__take_stats(void) {
    KmFrameStats taken = stats;
    stats = (KmFrameStats){};
    return taken;
}

void km__report_not_finite(const char *what) {
    km_log("%s has a NaN or infinite number in it, and is not drawn", what);
}

static Surface *target_surface(const Target *target, const Drawing *drawing) {
    if (target->canvas) return km__target_surface(target->canvas);
    return target->drawing && !drawing ? nullptr : target->surface;
}

static void refresh_setting(void) {
    const Setting *setting = &km__setting;
    Writer *writer = &km__writer;
    Drawing *drawing = km__drawing_to_record(setting->target.drawing);
    uint32_t shader = km__shader_is_usable(setting->shader) ? setting->shader : 0;
    Mode mode = {.target = target_surface(&setting->target, drawing),
                 .mask = setting->mask,
                 .clip = setting->clip,
                 .blending = setting->blending,
                 .filter = shader ? (uint16_t)setting->filter : 0,
                 .wrap = shader ? (uint16_t)setting->wrap : 0};
    block.additive = mode.target && mode.target->format == SURFACE_SCREEN && !shader &&
                     memcmp(&mode.blending, &km__adding_blending, sizeof mode.blending) == 0 &&
                     !km__is_brightened();
    if (block.additive) mode.blending = km__normal_blending;

    if (drawing != block.drawing || shader != block.shader ||
        !same_transform(&block.style, &setting->target.base) ||
        memcmp(&mode, &writer->mode, sizeof mode) != 0)
        km__close_block();
    block.drawing = drawing;
    block.shader = shader;
    block.style = setting->target.base;
    writer->mode = mode;
    writer->sprite_epoch = NO_EPOCH;
    writer->recording = drawing != nullptr;
    writer->stream = drawing ? drawing->stream : &live_stream;
    writer->exact_colors = shader || (mode.target && mode.target->format == SURFACE_FLOATS);
    if (UNLIKELY(!km__before_free)) {
        km__before_free = km__close_block;
        km__on_exit(EXIT_CACHES, release_queue);
    }
}

static void refresh_look(void) {
    Writer *writer = &km__writer;
    // Number by number, as it was just written: a wider load would have to wait for those stores.
    const KmTransform *now = &km__look.transform;
    const KmTransform t = {
        {now->x.x, now->x.y}, {now->y.x, now->y.y}, {now->origin.x, now->origin.y}};
    PixelBox clip = writer->mode.clip;
    KmVec2 half = {0.5f * (float)(clip.x1 - clip.x0), 0.5f * (float)(clip.y1 - clip.y0)};
    float area = fabsf(km_cross(t.x, t.y)), check = (area + t.origin.x + t.origin.y) * 0;
    if (UNLIKELY(check != 0)) km__report_not_finite("a transform");
    if (UNLIKELY(!writer->mode.target && !km__renderer))
        km_log("there is nothing to draw on: call km_open first, or draw within "
               "km_with(km_target(image))");
    writer->stale = 0;
    if (UNLIKELY(!writer->mode.target || box_is_empty(clip) || !(area + check > 1e-24f))) {
        writer->view_reach = km_vec2(-INFINITY, -INFINITY);
        return;
    }

    writer->to_view =
        (KmTransform){{t.x.x, t.x.y},
                      {t.y.x, t.y.y},
                      {t.origin.x - (float)clip.x0 - half.x, t.origin.y - (float)clip.y0 - half.y}};
    writer->view_reach = km_vec2(half.x + 1, half.y + 1);
    writer->reach_scale = max_float(fabsf(t.x.x) + fabsf(t.y.x), fabsf(t.x.y) + fabsf(t.y.y));
    writer->axis_scales =
        km_vec2(sqrtf(t.x.x * t.x.x + t.x.y * t.x.y), sqrtf(t.y.x * t.y.x + t.y.y * t.y.y));
    writer->least_scale = min_float(writer->axis_scales.x, writer->axis_scales.y);
    writer->byte_tint = km_tinted(km__look.tint, (KmColor){255, 255, 255, 255});
    writer->quick_reach = writer->exact_colors ? -1 : BIG_REACH;
    writer->header = block.additive ? HEADER_ADDITIVE : 0;
    writer->features = keeps_circles_round(t) ? 0 : USES_SKEW;
    if (!same_transform(now, &block.style) || km__is_brightened()) km__add_current_style();
    writer->picture_features = writer->features | (keeps_upright(t) ? 0 : USES_TURNED);
}

void km__refresh(void) {
    const Stream *stream = km__writer.stream;
    if (UNLIKELY(max_int(stream->records.count, stream->extras.count) > STREAM_LIMIT / 2)) {
        if (block.drawing)
            km__drawing_overflowed(block.drawing);
        else
            km__flush();
        km__mark_stale(STALE_SETTING);
    }
    // Adding shares a batch with normal blending only while nothing is brightened.
    if (km__writer.stale & STALE_SETTING || block.additive) refresh_setting();
    refresh_look();
}

void km__stop_recording(const Drawing *drawing) {
    if (block.drawing != drawing) return;
    km__close_block();
    block.drawing = nullptr;
    km__writer.stream = &live_stream;
    km__mark_stale(STALE_SETTING);
}
