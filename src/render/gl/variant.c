#include "render/gl/variant.h"

// A batch of this many records is worth a variant of its own.
constexpr int CROWD = 1024;
// Past this many variants, a program is unlikely to settle on any.
constexpr int MOST_TAILORED = 96;

constexpr int KINDS = (2 << RECORD_CELL) - 1;
// Backgrounds, veils and canvases, which cover many pixels with little to work out for each.
constexpr int LAYERS = USES_BOX | USES_STAMP | USES_SPRITE | USES_STYLE | USES_GRADIENT;
// These have batches to themselves.
constexpr int PASSES = USES_SEGMENT | USES_BLUR;
constexpr int EVERYDAY = (USES_LARGE - 1) & ~(PASSES | USES_CHAINS);

// A point has a quarter of a quad's vertices and half of its set-up, but is square and must be
// small.
static bool suits_points(const Batch *batch) {
    const uint32_t allowed = USES_DISC | USES_BOX | USES_ROUND | USES_HOLLOW | USES_STYLE |
                             USES_GRADIENT | USES_BRIGHTEN | USES_GLYPH | USES_CELL | USES_CHAINS;
    KmTransform placement = batch->placement;
    float zoom = max_float(fabsf(placement.x.x) + fabsf(placement.y.x),
                           fabsf(placement.x.y) + fabsf(placement.y.y));
    // On the screen, llvmpipe lets points pass the bottom of the scissor by a row.
    const Surface *target = batch->mode.target;
    if (gl.software && target->format == SURFACE_SCREEN && batch->mode.clip.y1 < target->h)
        return false;
    return gl.points && !(batch->features & ~allowed) && zoom <= 1.5f;
}

// Only the longest chain counts, and none does where its points cannot be varyings: ES promises 15
// of those, which leaves no room for both them and a paint.
static uint32_t with_one_way_to_edges(uint32_t features) {
    uint32_t chains = features & USES_CHAINS, rest = features & ~(uint32_t)USES_CHAINS;
    if (chains && rest & (USES_EDGES | USES_GRADIENT | USES_BRIGHTEN)) return rest | USES_EDGES;
    while (chains & (chains - 1)) chains &= chains - 1;
    return rest | chains;
}

Variant km__gl_variant(const Batch *batch) {
    const Mode *mode = &batch->mode;
    uint32_t options = (batch->sampling.mipmaps ? WITH_MIPMAPS : 0) |
                       (mode->mask ? WITH_MASKED : 0) |
                       (mode->target->format == SURFACE_MASK ? WITH_TO_MASK : 0) |
                       (mode->blending.edge == EDGE_CUTS ? WITH_CUTS : 0) |
                       (mode->blending.edge == EDGE_MIXES ? WITH_MIXES : 0);
    uint32_t features = batch->features & ~(uint32_t)USES_LARGE, kinds = features & KINDS;
    bool mixed = kinds & (kinds - 1), crowd = batch->count >= CROWD;

    // A GPU skips the branches that a record does not take, and software GL runs them all.
    bool layer = !mixed && batch->count == 1 && !(features & ~(uint32_t)LAYERS);
    bool tailored = gl.software || crowd || layer || features & PASSES;
    if (!tailored || km__gl_program_count(mode->shader) >= MOST_TAILORED)
        return (Variant){EVERYDAY | (features & PASSES), options, 0};
    if (suits_points(batch) && (crowd || gl.software)) options |= WITH_POINTS;
    return (Variant){with_one_way_to_edges(features), options, 0};
}
