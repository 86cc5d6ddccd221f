// Collects records into batches. They are written in short blocks, and neighbouring blocks that
// need the same mode and features become one batch, so that a crowd of discs never pays for a
// label.
#ifndef KOMA_DRAW_QUEUE_H
#define KOMA_DRAW_QUEUE_H

#include "draw/color.h"
#include "draw/dispatch.h"
#include "draw/state.h"

// A record that reaches further from its centre, in pixels, gets a block to itself.
constexpr float BIG_REACH = 128.0f;

#define NO_EPOCH UINT32_MAX

enum { STALE_LOOK = 1, STALE_SETTING = 2 };

// The state, digested for the calls that write records. Valid after km__ready.
typedef struct Writer {
    Record *next, *end;
    uint32_t block_features;
    uint32_t stale;
    // BIG_REACH if a colour alone can go straight into a record, else below zero.
    float quick_reach;
    uint32_t header, features; // that the state gives every record
    uint32_t picture_features;
    // From the current coordinates to pixels from the middle of the clip.
    KmTransform to_view;
    KmVec2 view_reach;  // half of the clip, and a margin; below zero if nothing can be seen
    float reach_scale;  // how far a square that reaches 1 does on the target
    KmVec2 axis_scales; // the length in pixels of a unit along each axis
    float least_scale;  // the lesser of those
    // The epoch of textures that can go straight into a record, and how far from their own size
    // turned ones may be to use their border. sprite.c sets these, and any change ends the epoch.
    uint32_t sprite_epoch;
    float border_slack;
    KmColor byte_tint; // the tint, times 255
    bool exact_colors; // the target or the shader needs a Paint for every record
    bool recording;
    Mode mode;
    Sampling sampling;
    Stream *stream;
} Writer;

extern Writer km__writer;

static inline void km__mark_stale(uint32_t what) {
    km__writer.stale |= what;
    km__writer.quick_reach = -1;
}

void km__refresh(void);

// Starts every drawing call. It may flush, so no index of an Extra outlasts it. False if nothing
// drawn now could be seen.
static inline bool km__ready(void) {
    if (km__writer.stale) km__refresh();
    return km__writer.view_reach.x > 0;
}

// Whether anything within `reach` pixels of a point can be seen. NaN cannot.
ALWAYS_INLINE bool km__in_view(KmVec2 point, float reach) {
    KmVec2 at = km_transform_point(km__writer.to_view, point);
    return (fabsf(at.x) < km__writer.view_reach.x + reach) &
           (fabsf(at.y) < km__writer.view_reach.y + reach);
}

// The same direction near zero, where every GPU's sine and cosine are good.
ALWAYS_INLINE float km__small_angle(float angle) {
    return LIKELY(fabsf(angle) < 100) ? angle : remainderf(angle, KM_TAU);
}

void km__close_block(void);
void km__next_block(void);

ALWAYS_INLINE Record *km__add_record(uint32_t features) {
    if (UNLIKELY(km__writer.next == km__writer.end)) km__next_block();
    km__writer.block_features |= features;
    return km__writer.next++;
}

// Gives the index of the first. Ask km__room_for before adding more than a few.
static inline uint32_t km__add_extras(int count, Extra **first) {
    Stream *stream = km__writer.stream;
    BUFFER_RESERVE(stream->extras, count);
    *first = stream->extras.items + stream->extras.count;
    stream->extras.count += count;
    if (UNLIKELY(stream->extras.count > STREAM_LIMIT / 2)) km__mark_stale(STALE_LOOK);
    return (uint32_t)(stream->extras.count - count);
}

static inline bool km__room_for(int extras) {
    return extras < STREAM_LIMIT - 64 - km__writer.stream->extras.count;
}

void km__change_sampling(Sampling sampling);

// Sets what the next pictures are taken from.
ALWAYS_INLINE void km__sample(Surface *texture, KmFilter filter, KmWrap wrap, bool mipmaps) {
    const Sampling *now = &km__writer.sampling;
    if (UNLIKELY(now->texture != texture || now->filter != filter || now->wrap != wrap ||
                 now->mipmaps != mipmaps))
        km__change_sampling((Sampling){texture, filter, wrap, mipmaps});
}

// Adds a whole batch after the records so far, drawn with the shader of this handle.
void km__add_batch(Batch batch, uint32_t shader);
// Makes `last` also draw the records of `next`, if those follow its own and need nothing else.
bool km__extend_batch(Batch *last, const Batch *next);
// Sets the pixels of `box` on the current target to a premultiplied colour.
void km__clear_box(PixelBox box, KmColor color);

// For scenes, which fill their batch after adding it.

// Counts flushes, and is what a `queued_in` holds.
uint32_t km__queue_number(void);
// Whether the last thing drawn is this scene's batch, and that has this mode.
bool km__ends_with_scene(const struct Scene *scene, const Mode *mode);
// Puts the current shader, if there is one, and its uniforms into `mode`.
void km__apply_current_shader(Mode *mode);
// Runs as each flush starts, and may add to the counts.
extern void (*km__before_flush)(KmFrameStats *stats);

// Hands all that is queued to the renderer.
void km__flush(void);
// Does so only if something with this `queued_in` is waiting, and is about to change or go.
void km__flush_for(const uint32_t *queued_in);

// Forgets what is waiting to be drawn on the screen, or on a canvas that is then cleared unread.
// True if the rest can wait for the next frame, which may make it needless too.
bool km__drop_unseen(const Surface *screen);

// Gives the counts since it was last called.
KmFrameStats km__take_stats(void);

// Says once that a shape was left out.
void km__report_not_finite(const char *what);

#endif
