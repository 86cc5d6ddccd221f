#include "draw/pass.h"

#include "base/exit.h"
#include "draw/paint.h"
#include "draw/surface.h"
#include "draw/texture.h"

Sheet km__scratch_sheet(int w, int h, const Surface *user) {
    return (Sheet){km__scratch_surface(w, h, user), w, h};
}

KmScope km__begin_pass(Sheet target) {
    KmScope scope = km_scope_begin(__FILE__, __LINE__);
    Target part = km__whole_surface(target.surface);
    part.area = (PixelBox){0, 0, target.w, target.h};
    km__set_target(part);
    km__default_paint_state();
    return scope;
}

void km__draw_sheet(Sheet source, KmRect place, float sigma) {
    if (!km__ready()) return;
    km__close_block();
    km__sample(source.surface, KM_SMOOTH, KM_CLAMP, false);
    PaintFrame frame = {
        .from_box = km_compose(km_transform_inverse(km__look.transform), frame_of_rect(place))};
    Marks marks = km__pixel_marks(KM_OPTIONS(KmPaint, .color = KM_WHITE), &frame);
    Extra *extra = nullptr;
    uint32_t index = km__add_extras(1, &extra), kind = sigma != 0 ? RECORD_BLUR : RECORD_SPRITE;
    *extra = (Extra){{{0}, {0}, {(float)source.w}, {(float)source.h}}};
    *km__add_record(marks.features | 1U << kind) = (Record){
        place.x + place.w / 2, place.y + place.h / 2, {place.w / 2},      {place.h / 2}, {sigma},
        {.bits = index},       marks.color,           marks.header | kind};
    km__close_block();
}

void km__run_pass(Sheet target, Sheet source, KmRect place, float sigma) {
    KmScope scope = km__begin_pass(target);
    km__change_setting()->blending = km__copying_blending;
    km__draw_sheet(source, place, sigma);
    km_scope_end(&scope);
}

// Of the original's very size, unlike a scratch surface, so that it wraps and shrinks the same.
static Surface *twin;

static void free_twin(void) {
    km__surface_release(twin);
    twin = nullptr;
}

Surface *km__copy_of(Surface *surface) {
    int w = surface->w, h = surface->h;
    if (!twin || twin->w != w || twin->h != h || twin->format != surface->format) {
        free_twin();
        twin = km__surface_new(w, h, surface->format, nullptr);
        km__on_exit(EXIT_CACHES, free_twin);
    }
    km__run_pass((Sheet){twin, w, h}, (Sheet){surface, w, h}, km_rect(0, 0, (float)w, (float)h), 0);
    return km__surface_retain(twin);
}

void km_canvas_update(KmTexture canvas, KmTexture texture) {
    Surface *target = km__require_canvas(canvas.id, "km_canvas_update");
    if (!target) return;
    KmScope scope = km__begin_pass((Sheet){target, target->w, target->h});
    km__change_setting()->blending = km__copying_blending;
    km_fill(km_sprite_in(texture, km_screen()), KM_WHITE);
    km_scope_end(&scope);
}

KmTexture km_texture_resized(KmTexture texture, int w, int h) {
    KmTexture canvas = km__texture(texture)->surface->format == SURFACE_FLOATS
                           ? km_float_canvas(w, h)
                           : km_canvas(w, h);
    km_canvas_update(canvas, texture);
    return canvas;
}
