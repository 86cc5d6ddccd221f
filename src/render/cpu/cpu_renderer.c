// Groups batches into passes. Threads first sort a pass's records into bands, a slice each, and
// then take a band at a time and paint its tiles. Every tile gets its records in their own order,
// so the result is the same however the work is shared.
#include "render/cpu/cpu_renderer.h"

#include "base/environment.h"
#include "base/exit.h"
#include "base/log.h"
#include "render/cpu/pass.h"
#include "render/cpu/workers.h"

#include <string.h>

// Bounds the memory for sorting, along with MOST_VISITS.
constexpr int LONGEST_PASS = 1 << 17;
constexpr int MOST_VISITS = 1 << 30;
// In pixels. One faint coat over a poster is not worth doubling its memory for.
constexpr int LARGEST_FAINT_PASS = 1 << 24;
// Less work than this is done sooner than another thread wakes.
constexpr int RECORDS_PER_THREAD = 2048;
constexpr int VISITS_PER_THREAD = 96;

// Where a thread sorts a band's entries by column.
typedef struct Columns {
    BUFFER(int) ends;
    BUFFER(Visit) visits;
} Columns;

static Pass pass;
static Slice slices[MOST_THREADS];
static Columns columns_of[MOST_THREADS];
static const Painter *painter;
static int slice_count;
static PixelBox tiles; // that the pass reaches

static void release_buffers(void) {
    BUFFER_FREE(pass.jobs);
    for (int i = 0; i < MOST_THREADS; i++) {
        BUFFER_FREE(slices[i].chunks);
        BUFFER_FREE(slices[i].bands);
        BUFFER_FREE(columns_of[i].ends);
        BUFFER_FREE(columns_of[i].visits);
    }
    painter = nullptr;
}

static void bin_slice(int slice, int) {
    // Neighbouring slices share a cache line.
    Slice own = slices[slice];
    painter->bin(&pass, &own);
    slices[slice] = own;
}

// Takes the first chunk off a copy of a band, and gives its entries.
static const Entry *take_chunk(const Slice *slice, Band *rest, const Entry **end) {
    const Chunk *chunk = &slice->chunks.items[rest->first_chunk];
    unsigned count = rest->count < CHUNK_SIZE ? rest->count : CHUNK_SIZE;
    rest->count -= count;
    if (rest->count) rest->first_chunk = chunk->next;
    *end = chunk->entries + count;
    return chunk->entries;
}

static void sort_and_paint_band(int task, int thread) {
    int band = tiles.y0 + task, width = tiles.x1 - tiles.x0;
    int *ends = columns_of[thread].ends.items;
    Visit *visits = columns_of[thread].visits.items;
    memset(ends, 0, ((size_t)width + 1) * sizeof *ends);
    for (int i = 0; i < slice_count; i++)
        for (Band rest = slices[i].bands.items[band]; rest.count;)
            for (const Entry *end, *entry = take_chunk(&slices[i], &rest, &end); entry < end;
                 entry++) {
                ends[entry->first_column - tiles.x0]++;
                ends[entry->last_column - tiles.x0 + 1]--;
            }
    for (int column = 0, in_column = 0, before = 0; column < width; column++) {
        in_column += ends[column];
        ends[column] = before;
        before += in_column;
    }
    for (int i = 0; i < slice_count; i++) {
        for (Band rest = slices[i].bands.items[band]; rest.count;)
            for (const Entry *end, *next = take_chunk(&slices[i], &rest, &end); next < end;
                 next++) {
                Entry entry = *next;
                for (int column = entry.first_column; column <= entry.last_column; column++)
                    visits[ends[column - tiles.x0]++] = entry.visit;
            }
        slices[i].bands.items[band] = (Band){};
    }
    painter->paint_band(&pass, band, tiles.x0, width, visits, ends);
}

static int threads_for(int64_t work, int per_thread) {
    return work >= (int64_t)per_thread * km__thread_count() ? km__thread_count()
                                                            : max_int((int)work / per_thread, 1);
}

static PixelBox bin_records(int count) {
    int band_count = tiles_down(pass.target.h);
    slice_count = threads_for(count, RECORDS_PER_THREAD);
    for (int i = 0; i < slice_count; i++) {
        Slice *slice = &slices[i];
        slice->chunks.count = 0;
        slice->first = count * i / slice_count;
        slice->end = count * (i + 1) / slice_count;
        while (slice->bands.count < band_count) BUFFER_PUSH(slice->bands, (Band){});
    }
    km__share_out(slice_count, slice_count, bin_slice);
    PixelBox reached = {};
    for (int i = 0; i < slice_count; i++) reached = box_union(reached, slices[i].reached);
    return reached;
}

static void paint_bands(PixelBox reached) {
    tiles = (PixelBox){reached.x0 / TILE_W, reached.y0 / TILE_H, (reached.x1 - 1) / TILE_W + 1,
                       (reached.y1 - 1) / TILE_H + 1};
    int64_t all_visits = 0;
    int most_visits = 0;
    for (int band = tiles.y0; band < tiles.y1; band++) {
        int visits = 0;
        for (int i = 0; i < slice_count; i++) visits += slices[i].bands.items[band].visits;
        all_visits += visits;
        most_visits = max_int(most_visits, visits);
    }
    int threads = threads_for(all_visits, VISITS_PER_THREAD);
    for (int i = 0; i < threads; i++) {
        BUFFER_RESERVE(columns_of[i].ends, tiles.x1 - tiles.x0 + 1);
        BUFFER_RESERVE(columns_of[i].visits, most_visits);
    }
    km__share_out(tiles.y1 - tiles.y0, threads, sort_and_paint_band);
}

static int records_in_pass(void) {
    const Job *last = pass.jobs.count ? &pass.jobs.items[pass.jobs.count - 1] : nullptr;
    return last ? last->first + last->count : 0;
}

static int run_pass(void) {
    if (!pass.jobs.count) return 0;
    Surface *target = pass.jobs.items[0].batch->mode.target;
    pass.target = km__cpu_target(target);
    pass.format = target->format;
    PixelBox reached = bin_records(records_in_pass());
    pass.faint = false;
    if (target->format == SURFACE_IMAGE && box_area(reached) <= LARGEST_FAINT_PASS)
        for (int i = 0; i < slice_count; i++) pass.faint |= slices[i].faint;
    pass.remainders = km__cpu_remainders(
        target, pass.faint ? tiles_across(target->w) * tiles_down(target->h) : 0);
    if (!box_is_empty(reached)) paint_bands(reached);
    if (target->changed) *target->changed = box_union(*target->changed, reached);
    pass.jobs.count = 0;
    return 1;
}

static bool is_equation(KmBlendEquation equation, KmBlendFactor source, KmBlendFactor target) {
    return equation.operation == KM_OP_ADD && equation.source == source &&
           equation.target == target;
}

static Mixing mixing_of(Blending blending) {
    KmBlendEquation color = blending.color;
    if (blending.edge == EDGE_MIXES) return MIX_REPLACE;
    if (!is_equation(blending.alpha, color.source, color.target)) return MIX_EQUATIONS;
    if (is_equation(color, KM_ONE, KM_ONE_MINUS_SOURCE_ALPHA)) return MIX_OVER;
    if (is_equation(color, KM_ONE, KM_ONE)) return MIX_ADD;
    return is_equation(color, KM_ZERO, KM_ONE_MINUS_SOURCE_ALPHA) ? MIX_ERASE : MIX_EQUATIONS;
}

static Job job_for(const Batch *batch) {
    const Mode *mode = &batch->mode;
    PixelBox whole = {0, 0, mode->target->w, mode->target->h};
    Job job = {.batch = batch, .clip = box_overlap(mode->clip, whole)};
    if (!batch->stream) return job;
    if (mode->shader)
        km_log("a shader cannot draw into an image, since that is done by the CPU renderer; "
               "draw into a canvas and use km_texture_read");
    job.extras = batch->stream->extras.items;
    job.style = km_compose(batch->placement, batch->style);
    job.mixing = mixing_of(mode->blending);
    job.cuts = mode->blending.edge == EDGE_CUTS;
    if (batch->sampling.texture)
        job.source = km__cpu_source(batch->sampling.texture, batch->sampling.mipmaps);
    if (mode->mask) {
        job.mask = km__cpu_source(mode->mask, false)->levels;
        job.clip = box_overlap(job.clip, (PixelBox){0, 0, job.mask->w, job.mask->h});
    }
    bool only_scales = keeps_upright(job.style) && job.style.x.x == job.style.y.y;
    if (only_scales && job.mixing != MIX_EQUATIONS && !job.cuts && !job.mask &&
        !(batch->features & USES_BRIGHTEN))
        job.plain_zoom = max_float(job.style.x.x, 0);
    return job;
}

static const Painter *best_painter(void) {
#if defined __GNUC__ && (defined __x86_64__ || defined __i386__)
    if (km__avx2_painter.bin && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
        !km__environment()->baseline_vectors)
        return &km__avx2_painter;
#endif
    return &km__baseline_painter;
}

static int draw(const Frame *frame) {
    if (!painter) {
        painter = best_painter();
        km__on_exit(EXIT_PLATFORM, release_buffers);
    }
    int passes = 0;
    for (int i = 0; i < frame->batches.count; i++) {
        const Batch *batch = &frame->batches.items[i];
        const Surface *target = batch->mode.target;
        if (i && batch[-1].mode.target != target) passes += run_pass();
        int longest = min_int(LONGEST_PASS, MOST_VISITS / tiles_across(target->w));
        Job job = job_for(batch);
        for (int done = 0, count = batch->stream ? batch->count : 1; done < count;) {
            job.first = records_in_pass();
            job.count = min_int(count - done, longest - job.first);
            if (batch->stream) job.records = batch->stream->records.items + batch->first + done;
            BUFFER_PUSH(pass.jobs, job);
            done += job.count;
            if (job.first + job.count == longest) passes += run_pass();
        }
    }
    return passes + run_pass();
}

static const char *check_shader(Shader *shader, const char *name) {
    (void)shader;
    return km_format("%s: a shader needs OpenGL, and this program runs on the CPU renderer", name);
}

// It reads records where they lie, and keeps its buffers for images, which outlast the window.
static void release_stream(Stream *stream) { (void)stream; }
static void release_shader(Shader *shader) { (void)shader; }
static void release(void) {}

const Renderer km__cpu_renderer = {
    .draw = draw,
    .reserve = km__cpu_reserve,
    .read = km__cpu_read,
    .check_shader = check_shader,
    .release_surface = km__cpu_release_surface,
    .release_stream = release_stream,
    .release_shader = release_shader,
    .release = release,
    // Each tile of a cell looks at all of its edges, but no pixel does.
    .cell_work = (int64_t)TILE_W * TILE_H * 256,
    .cell_side = 2 * TILE_W,
};
