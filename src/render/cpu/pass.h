// A pass: a run of batches with one target, digested for the threads that paint it.
#ifndef KOMA_RENDER_CPU_PASS_H
#define KOMA_RENDER_CPU_PASS_H

#include "render/cpu/storage.h"

// A band is one row of tiles.
constexpr int TILE_W = 64;
constexpr int TILE_H = 32;

static inline int tiles_across(int w) { return (w + TILE_W - 1) / TILE_W; }
static inline int tiles_down(int h) { return (h + TILE_H - 1) / TILE_H; }

// Coat upon coat of a lower alpha, out of 255, would stop over 2 levels short if each were rounded.
constexpr int FAINT_ALPHA = 48;

// The blend modes that only fade the target by a factor, and then add to it, have quicker code.
typedef enum Mixing { MIX_OVER, MIX_ADD, MIX_ERASE, MIX_REPLACE, MIX_EQUATIONS } Mixing;

// A batch, or part of one.
typedef struct Job {
    const Batch *batch;
    const Record *records; // NULL for a clear, which counts as one record
    const Extra *extras;
    int first, count;  // its records' numbers within the pass
    KmTransform style; // from the coordinates of records with no style to the target's pixels
    PixelBox clip;
    Mixing mixing;
    bool cuts;
    const Mipmaps *source;
    const Texels *mask;
    // The scale of `style` if that is all that it and the batch do to a shape, and otherwise 0.
    float plain_zoom;
} Job;

// One record, in one tile.
typedef struct Visit {
    const Job *job;
    const Record *record;
} Visit;

// One record, in a run of a band's tiles.
typedef struct Entry {
    Visit visit;
    int first_column, last_column;
} Entry;

constexpr unsigned CHUNK_SIZE = 128;

// Bands draw on one store of these, so that shapes which move between bands need no more memory.
typedef struct Chunk {
    Entry entries[CHUNK_SIZE];
    int next;
} Chunk;

typedef struct Band {
    int first_chunk, last_chunk;
    unsigned count; // of entries
    int visits;
} Band;

// Some of a pass's records, which one thread sorts into bands of its own.
typedef struct Slice {
    int first, end;
    BUFFER(Band) bands;
    BUFFER(Chunk) chunks;
    PixelBox reached;
    bool faint; // some record's alpha is below FAINT_ALPHA
} Slice;

typedef struct Pass {
    Texels target;
    SurfaceFormat format;
    Remainders remainders; // all NULL unless the target has them
    bool faint;            // it keeps them up; any other pass drops those of its tiles
    BUFFER(Job) jobs;
} Pass;

// The code that is compiled once for each instruction set.
typedef struct Painter {
    void (*bin)(const Pass *pass, Slice *slice);
    // The visits of each of `width` tiles, from `column` on, end where `ends` says.
    void (*paint_band)(const Pass *pass, int band, int column, int width, const Visit *visits,
                       const int *ends);
} Painter;

extern const Painter km__baseline_painter;
// Its functions are NULL where the compiler does not target x86.
extern const Painter km__avx2_painter;

#endif
