// What a KmDrawing stands for: a stream of records that stays on the GPU, and the batches over it.
#ifndef KOMA_DRAW_DRAWING_H
#define KOMA_DRAW_DRAWING_H

#include "draw/atlas.h"
#include "draw/queue.h"

typedef struct RecordedBatch {
    Batch batch;     // holds references to its stream and texture
    uint32_t shader; // looked up at each replay
} RecordedBatch;

typedef struct Drawing {
    uint32_t id;
    Stream *stream;
    BUFFER(RecordedBatch) batches;
    Atlas atlas;
    bool overflowed;
} Drawing;

// NULL if the handle is not a drawing that takes records.
Drawing *km__drawing_to_record(uint32_t id);
void km__record_batch(Drawing *drawing, const Batch *batch, uint32_t shader);
// Keeps what it has, and takes no more.
void km__drawing_overflowed(Drawing *drawing);
// In queue.c: makes the queue let go of a drawing that is about to change.
void km__stop_recording(const Drawing *drawing);

#endif
