// Textures, canvases and flipbooks.
#include "calls/area.h"
#include "calls/assets.h"

static KmTexture new_canvas(void) {
    KmSize size = any_size();
    return (one_in(4) ? km_float_canvas : km_canvas)(size.w, size.h);
}

// With an image that is nearly the texture's picture, so that only a part goes to the GPU.
static void touch_up(KmTexture texture) {
    KmImage image = km_texture_read(texture);
    km_image_set(image, any_int(0, 9), any_int(0, 9), any_color());
    km_texture_update(texture, image);
    km_free(image);
}

void texture_calls(void) {
    MAKE(PICTURE, km_texture_load(any_path_of("a.png", "a.png", "a.svg", "out.png")));
    MAKE(PICTURE, km_texture(any_image()));
    MAKE(CANVAS, new_canvas());
    CALL(km_texture_update(any_picture(), any_image()));
    CALL(touch_up(any_picture()));
    SELDOM(expect_within(km_texture_size(any_texture()).x, 0, KM_MAX_TEXTURE_SIDE));
    CALL(keep(IMAGE, km_texture_read(any_texture()).id));
    CALL(KmSize size = any_size();
         keep(CANVAS, km_texture_resized(any_texture(), size.w, size.h).id));
    CALL(km_canvas_update(any_canvas(), any_texture()));
    CALL(km_canvas_blur(any_canvas(), any_bool() ? any_float(0, 3) : any_length()));
    CALL(km_fill(km_sprite_in(any_texture(), any_rect()), any_color()));

    MAKE(FLIPBOOK, km_flipbook_load(any_path_of("a.gif", "a.png")));
    SELDOM(KmBytes file = any_content_like("a.gif");
           keep(FLIPBOOK, km_flipbook_decode(file.data, file.size).id));
    CALL(km_fill(km_sprite(km_flipbook_at(any_flipbook(), any_double(-9, 9)), any_point(), 1),
                 KM_WHITE));
    SELDOM(keep(PICTURE, km_flipbook_frame(any_flipbook(), any_int(-3, 5)).id));
    SELDOM(expect_within(km_flipbook_duration(any_flipbook()), 0, FLT_MAX));
    SELDOM(expect_within(km_flipbook_count(any_flipbook()), 0, 10000));
    SELDOM(expect_within(km_flipbook_delay(any_flipbook(), any_int(-3, 5)), 0, FLT_MAX));
}
