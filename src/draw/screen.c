#include "draw/screen.h"

#include "draw/atlas.h"
#include "draw/queue.h"
#include "draw/surface.h"

static Surface surface = {.format = SURFACE_SCREEN, .references = 1};
static Target screen = {.base = {{1, 0}, {0, 1}, {0, 0}}};
static KmFilter starting_filter;
static KmFrameStats last_stats;

void km__use_renderer(const Renderer *renderer) {
    km__release_copies(&surface);
    if (km__renderer) km__renderer->release();
    km__renderer = renderer;
    if (renderer) return;
    screen.surface = nullptr;
    km__set_target(screen);
}

void km__begin_frame(const ScreenLayout *layout, KmColor background) {
    km__close_block();
    surface.w = layout->pixels.w;
    surface.h = layout->pixels.h;
    KmRect view = box_as_rect(layout->viewport);
    KmVec2 size = {(float)layout->logical.w, (float)layout->logical.h};
    // The viewport is rounded to whole pixels. One scale for both axes keeps circles round, and the
    // larger leaves no part of a pixel uncovered.
    float scale = max_float(view.w / size.x, view.h / size.y);
    KmVec2 origin = {view.x + (view.w - size.x * scale) / 2,
                     view.y + (view.h - size.y * scale) / 2};
    if (layout->exact_scale > 0) {
        scale = layout->exact_scale;
        origin = km_vec2(view.x, view.y);
    }
    screen = (Target){.surface = &surface,
                      .base = {{scale, 0}, {0, scale}, origin},
                      .size = size,
                      .area = layout->viewport};
    starting_filter = layout->pixel_art ? KM_NEAREST : KM_SMOOTH;
    km__reset_state();

    if (view.w < (float)surface.w || view.h < (float)surface.h)
        km__clear_box((PixelBox){0, 0, surface.w, surface.h}, KM_BLACK);
    km_clear(background);
}

void km__reset_state(void) {
    km__restart_state(screen);
    km_filter(starting_filter);
}

void km__end_frame(void) {
    km__reset_state();
    km__flush();
    last_stats = km__take_stats();
    km__trim_scratch_surfaces();
    km__atlas_end_frame();
}

void km__end_unseen_frame(void) {
    km__reset_state();
    if (km__drop_unseen(&surface))
        km__atlas_end_frame();
    else
        km__end_frame();
}

KmFrameStats km_frame_stats(void) { return last_stats; }

void km_clear(KmColor color) {
    km__ready();
    const Surface *target = km__writer.mode.target;
    if (!target) return;
    color = premultiplied_color(color, target->format == SURFACE_FLOATS ? LARGEST_HALF_FLOAT : 1);
    if (target->format == SURFACE_SCREEN) color.a = 1;
    km__clear_box(km__setting.target.area, color);
}

Surface *km__screen_surface(void) { return &surface; }

KmImage km__read_screen(void) {
    km__flush();
    return km__read_last_flush();
}

KmImage km__read_last_flush(void) {
    PixelBox area = screen.area;
    KmImage image = km_image(area.x1 - area.x0, area.y1 - area.y0);
    KmPixel *pixels = km_image_pixels(image);
    if (!pixels || !km__renderer) return image;
    km__renderer->read(&surface, area, pixels);
    for (int i = 0; i < (area.x1 - area.x0) * (area.y1 - area.y0); i++) pixels[i].a = 255;
    return image;
}
