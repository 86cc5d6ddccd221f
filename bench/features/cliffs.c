// Ways of drawing that defeat batches and caches.
#include "case.h"
#include "crowd.h"

static KmTexture *new_textures(int count, int side) {
    open_window();
    KmTexture *textures = km_allocate(count * sizeof *textures);
    KmImage image = km_image(side, side);
    REPEAT(count) {
        km_image_set(image, i % side, i / side % side, KM_GOLD);
        textures[i] = km_texture(image);
    }
    return textures;
}

// In each frame, 20,000 sprites that take `count` textures in turn.
static void draw_textures(int count, int side, float scale) {
    KmTexture *textures = new_textures(count, side);
    Thing *things = new_crowd(20000);
    FRAMES(20000)
        REPEAT(20000) km_fill(km_sprite(textures[i % count], things[i].at, scale), KM_WHITE);
}

CASE("textures of 32 px, by their number", "sprite", 100, 10000) { draw_textures(n, 32, 1); }
CASE("textures that overfill the atlas", "sprite", 200, 2000) { draw_textures(n, 128, 0.6f); }
CASE("textures too large for the atlas", "sprite", 2, 64) { draw_textures(n, 512, 0.6f); }
CASE("shrunk textures, by their number", "sprite", 100, 2000) { draw_textures(n, 128, 0.2f); }
CASE("a huge sprite, by its scale", "sprite", 100, 100000) { draw_textures(1, 64, n); }

CASE("frames of large sheets, in turn", "sprite", 2, 20) {
    KmTexture *sheets = new_textures(n, 1024);
    Thing *things = new_crowd(20000);
    FRAMES(20000)
        REPEAT(20000)
            km_fill(km_sprite(sheets[i % n], things[i].at, 1,
                              .source = {i / n % 32 * 32, i % 7 * 32, 32, 32}),
                    KM_WHITE);
}

CASE("frames of sheets that overfill the atlas", "sprite", 8, 32) {
    KmTexture *sheets = new_textures(n, 1024);
    FRAMES(20000)
        REPEAT(20000)
            km_fill(km_sprite(sheets[i % n], km_center(), 1,
                              .source = {i / n % 8 * 128, i / n / 8 % 8 * 128, 128, 128}),
                    KM_WHITE);
}

CASE("canvases, drawn as sprites", "canvas", 100, 3000) {
    open_window();
    KmTexture *canvases = km_allocate(n * sizeof *canvases);
    Thing *things = new_crowd(n);
    REPEAT(n)
        km_with(km_target(canvases[i] = km_canvas(32, 32))) km_clear(things[i].color);
    FRAMES(n)
        REPEAT(n) km_fill(km_sprite(canvases[i], things[i].at, 1), KM_WHITE);
}

CASE("canvases, each redrawn and then shown", "canvas", 100, 1000) {
    open_window();
    KmTexture *canvases = km_allocate(n * sizeof *canvases);
    Thing *things = new_crowd(n);
    REPEAT(n) canvases[i] = km_canvas(32, 32);
    FRAMES(n)
        REPEAT(n) {
            km_with(km_target(canvases[i]), km_clear(KM_BLACK))
                km_fill(km_circle(km_center(), 9), things[i].color);
            km_fill(km_sprite(canvases[i], things[i].at, 1), KM_WHITE);
        }
}

CASE("a texture made, drawn and freed", "texture", 10, 1000) {
    KmImage image = km_image(32, 32);
    FRAMES(n)
        REPEAT(n) {
            KmTexture texture = km_texture(image);
            km_fill(km_sprite(texture, km_center(), 1), KM_WHITE);
            km_free(texture);
        }
}

CASE("a canvas made, drawn and freed", "canvas", 10, 300) {
    FRAMES(n)
        REPEAT(n) {
            KmTexture canvas = km_canvas(32, 32);
            km_with(km_target(canvas)) km_fill(km_circle(km_center(), 9), KM_WHITE);
            km_fill(km_sprite(canvas, km_center(), 1), KM_WHITE);
            km_free(canvas);
        }
}

CASE("km_texture_update of every pixel, by the side", "pixel", 64, 2048) {
    KmImage image = km_image(n, n);
    KmTexture texture = km_texture(image);
    FRAMES(n *n) {
        UNTIMED()
            km_with(km_target(image)) km_clear(km_hsv(km_time(), 1, 1));
        km_texture_update(texture, image);
        km_fill(km_sprite(texture, km_center(), 1), KM_WHITE);
    }
}

CASE("km_texture_read, by the side", "pixel", 64, 2048) {
    KmTexture canvas = km_canvas(n, n);
    FRAMES(n *n) km_free(km_texture_read(canvas));
}

CASE("glyphs that overfill the atlas", "glyph", 1000, 20000) {
    FRAMES(n)
        REPEAT(n) {
            int code = 0x4e00 + i / 4;
            char kanji[] = {0xe0 | code >> 12, 0x80 | (code >> 6 & 63), 0x80 | (code & 63), 0};
            km_fill(km_text(kanji, km_vec2(i * 37 % WIDTH, i * 53 % HEIGHT), 24 + i % 4 * 7),
                    KM_WHITE);
        }
}

CASE("text, each of another size", "label", 20, 500) {
    FRAMES(n)
        REPEAT(n)
            km_fill(km_text("Score 12345", km_center(), 8 + fmod(i * 0.37 + km_time() * 9, 60)),
                    KM_WHITE);
}

CASE("circles, by their number", "circle", 50000, 3000000) {
    Thing *things = new_crowd(n);
    FRAMES(n)
        REPEAT(n) km_fill(km_circle(things[i].at, 3), things[i].color);
}

CASE("circles out of view", "circle", 50000, 1000000) {
    Thing *things = new_crowd(n);
    FRAMES(n)
        REPEAT(n) km_fill(km_circle(km_add(things[i].at, km_vec2(2000, 0)), 3), things[i].color);
    free(things);
}

#define OUT_OF_VIEW(name, ...)                  \
    CASE(name " out of view", "call", 8, 100) { \
        FRAMES(1000)                            \
            REPEAT(1000) {                      \
                KmVec2 at = {3000 + i, i};      \
                __VA_ARGS__;                    \
            }                                   \
    }
OUT_OF_VIEW("stars", km_fill(km_star(at, n / 2.0f, n, 5), KM_GOLD))
OUT_OF_VIEW("stroked ellipses", km_stroke(km_ellipse(at, km_vec2(n, n / 2.0f)), 2, KM_GOLD))
OUT_OF_VIEW("labels", km_fill(km_text(km_format("Enemy %d", i), at, n), KM_GOLD))

static KmVec2 *new_chart(int count, float noise) {
    KmVec2 *points = km_allocate((count + 2) * sizeof *points);
    REPEAT(count) {
        float x = (float)WIDTH * i / count;
        points[i] = km_vec2(x, 360 + 200 * sinf(x / 90) + noise * km_random(-1, 1));
    }
    points[count] = km_vec2(WIDTH, HEIGHT);
    points[count + 1] = km_vec2(0, HEIGHT);
    return points;
}

CASE("a noisy line chart", "point", 900, 100000) {
    KmVec2 *points = new_chart(n, 60);
    FRAMES(n) km_stroke(km_polyline(points, n), 2, KM_GOLD);
}

CASE("a smooth line chart", "point", 90, 900) {
    KmVec2 *points = new_chart(n, 0);
    FRAMES(n) km_stroke(km_polyline(points, n), 2, KM_GOLD);
}

CASE("a noisy area chart", "point", 900, 100000) {
    KmVec2 *points = new_chart(n, 60);
    FRAMES(n) km_fill(km_polygon(points, n + 2), KM_GOLD);
}

CASE("a scribble", "point", 50, 900) {
    KmVec2 *points = scatter(n, km_rect(0, 0, WIDTH, HEIGHT));
    FRAMES(n) km_stroke(km_polyline(points, n), 2, KM_GOLD, .join = KM_JOIN_ROUND);
}

CASE("a long curve on an image, by the side", "curve", 500, 8000) {
    KmImage image = km_image(n, n);
    KmVec2 points[2000];
    REPEAT(2000) points[i] = km_mul(km_vec2(1 + sinf(i * 0.009f), 1 + sinf(i * 0.013f)), n / 2.0f);
    ROUNDS(1)
        km_with(km_target(image)) km_stroke(km_polyline(points, 2000), 2, KM_GOLD);
}

CASE("a dashed line, by its length", "line", 1000, 10000000) {
    FRAMES(1)
        km_stroke(km_line(km_vec2(-n, 0), km_vec2(n, HEIGHT)), 2, KM_GOLD, .dash = 4, .gap = 4);
}

CASE("a star under a zoom", "star", 10, 100000) {
    FRAMES(1)
        km_with(km_translate(km_center()), km_scale(n)) {
            km_fill(km_astroid(km_vec2(0, 30), km_vec2(30, 30)), KM_GOLD);
            km_stroke(km_circle(km_vec2(0, 30), 30), 2.0f / n, KM_WHITE);
        }
}

CASE("scopes, by their depth", "scope", 10, 10000) {
    KmScope *scopes = km_allocate(n * sizeof *scopes);
    FRAMES(n) {
        REPEAT(n) {
            scopes[i] = km_scope_begin(__FILE__, __LINE__);
            km_rotate(0.1f);
            km_fill(km_circle(km_vec2(9, 9), 3), KM_GOLD);
        }
        REPEAT(n) km_scope_end(&scopes[n - 1 - i]);
    }
}

CASE("an image drawn to, by the shapes in one scope", "circle", 1, 10000) {
    KmImage image = km_image(2048, 2048);
    KmVec2 *points = scatter(n, km_rect(0, 0, 2048, 2048));
    ROUNDS(n)
        km_with(km_target(image))
            REPEAT(n) km_fill(km_circle(points[i], 3), KM_GOLD);
}
