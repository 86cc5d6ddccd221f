#include "draw/dispatch.h"

#include "render/cpu/cpu_renderer.h"
#include "render/scene.h"

const Renderer *km__renderer;

const Renderer *km__renderer_for(const Surface *target) {
    return km__renderer && !target->for_image ? km__renderer : &km__cpu_renderer;
}

static void bring_up_to_date(Surface *surface, const Renderer *renderer) {
    if (!surface || !surface->only_with || surface->only_with == renderer) return;
    if (renderer == &km__cpu_renderer)
        surface->only_with->download(surface, km__cpu_target(surface));
    else
        renderer->upload(surface, km__cpu_source(surface, false)->levels[0]);
    surface->only_with = nullptr;
}

static void bring_uniforms(const Frame *frame, int first, int count, const Renderer *renderer) {
    for (int i = first; i < first + count; i++)
        bring_up_to_date(frame->uniforms.items[i].texture, renderer);
}

// What it brings over cannot have changed within the run, since the other renderer drew it.
static void prepare(const Frame *frame, const Batch *batch, const Renderer *renderer) {
    const Mode *mode = &batch->mode;
    bring_up_to_date(mode->target, renderer);
    bring_up_to_date(mode->mask, renderer);
    bring_up_to_date(batch->sampling.texture, renderer);
    bring_uniforms(frame, mode->first_uniform, mode->uniform_count, renderer);
    for (int i = 0; batch->scene && i < batch->scene->draws.count; i++) {
        const MeshMode *solid = &batch->scene->draws.items[i].mode;
        bring_up_to_date(solid->texture, renderer);
        bring_uniforms(frame, solid->first_uniform, solid->uniform_count, renderer);
    }
    mode->target->only_with = renderer;
}

int km__dispatch(const Frame *frame) {
    Batch *batch = frame->batches.items, *end = batch + frame->batches.count;
    int draw_calls = 0;
    while (batch < end) {
        const Renderer *renderer = km__renderer_for(batch->mode.target);
        Frame run = *frame;
        run.batches.items = batch;
        for (; batch < end && km__renderer_for(batch->mode.target) == renderer; batch++)
            prepare(frame, batch, renderer);
        run.batches.count = (int)(batch - run.batches.items);
        draw_calls += renderer->draw(&run);
    }
    return draw_calls;
}

void km__read_surface(Surface *surface, PixelBox box, KmPixel *pixels) {
    (surface->only_with ? surface->only_with : km__renderer_for(surface))
        ->read(surface, box, pixels);
}

void km__release_copies(Surface *surface) {
    if (km__renderer) km__renderer->release_surface(surface);
    km__cpu_renderer.release_surface(surface);
    surface->only_with = nullptr;
}
