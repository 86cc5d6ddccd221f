// Paints scenes into an image with Koma, and the same into a cairo surface. Prints a line for each:
// its name, and the median milliseconds of the two.
// Usage: painting [SCENE]
#include "crowd.h"

#include <SDL3/SDL_timer.h>
#include <cairo.h>

#include <stdio.h>
#include <string.h>

enum { SMALL_SHAPES = 50000, PATH_POINTS = 20000, MOST_ROUNDS = 101 };

static cairo_t *cairo; // NULL while Koma paints
static Thing *things;
static KmVec2 wander[PATH_POINTS], coast[PATH_POINTS];

static void set_color(KmColor color) {
    cairo_set_source_rgba(cairo, color.r, color.g, color.b, color.a);
}

static void disc(KmVec2 at, float radius, KmColor color) {
    if (!cairo) {
        km_fill(km_circle(at, radius), color);
        return;
    }
    set_color(color);
    cairo_arc(cairo, at.x, at.y, radius, 0, KM_TAU);
    cairo_fill(cairo);
}

static void box(KmRect rect, KmColor color) {
    if (!cairo) {
        km_fill(rect, color);
        return;
    }
    set_color(color);
    cairo_rectangle(cairo, rect.x, rect.y, rect.w, rect.h);
    cairo_fill(cairo);
}

// Filled if `width` is 0.
static void path(const KmVec2 *points, int count, float width, KmColor color) {
    if (cairo) {
        set_color(color);
        for (int i = 0; i < count; i++) cairo_line_to(cairo, points[i].x, points[i].y);
        cairo_set_line_width(cairo, width);
        width > 0 ? cairo_stroke(cairo) : cairo_fill(cairo);
    } else if (width == 0) {
        km_fill(km_polygon(points, count), color);
    } else if (count == 2) {
        km_stroke(km_line(points[0], points[1]), width, color);
    } else {
        km_stroke(km_polyline(points, count), width, color);
    }
}

#define EACH_SMALL_THING for (Thing *thing = things; thing < things + SMALL_SHAPES; thing++)

static void circles(void) { EACH_SMALL_THING disc(moved(thing), 3, thing->color); }

static void discs(void) { EACH_SMALL_THING disc(moved(thing), 12, thing->color); }

static void rects(void) {
    EACH_SMALL_THING {
        KmVec2 at = moved(thing);
        box(km_rect(at.x, at.y, 6, 6), thing->color);
    }
}

static void lines(void) {
    EACH_SMALL_THING {
        KmVec2 at = moved(thing);
        path((KmVec2[]){at, km_add(at, km_vec2(20, 10))}, 2, 2, thing->color);
    }
}

static void triangles(void) {
    EACH_SMALL_THING {
        KmVec2 at = moved(thing);
        path((KmVec2[]){at, km_add(at, km_vec2(12, 3)), km_add(at, km_vec2(4, 11))}, 3, 0,
             thing->color);
    }
}

static void opaque_fill(void) { box(km_rect(0, 0, WIDTH, HEIGHT), KM_CORAL); }
static void translucent_fill(void) { box(km_rect(0, 0, WIDTH, HEIGHT), things->color); }
static void large_disc(void) { disc(km_vec2(WIDTH / 2.0f, HEIGHT / 2.0f), 500, things->color); }

static void large_triangle(void) {
    path((KmVec2[]){{10, 10}, {1250, 210}, {310, 700}}, 3, 0, things->color);
}

static void long_stroke(void) { path(wander, PATH_POINTS, 2, things->color); }
static void long_fill(void) { path(coast, PATH_POINTS, 0, things->color); }

static void make_paths(void) {
    KmVec2 middle = {WIDTH / 2.0f, HEIGHT / 2.0f}, at = middle;
    float heading = 0;
    for (int i = 0; i < PATH_POINTS; i++) {
        bool inside = at.x > 20 && at.x < WIDTH - 20 && at.y > 20 && at.y < HEIGHT - 20;
        heading += inside ? next_random() - 0.5f : 0.5f * next_random() + 0.2f;
        wander[i] = at = km_add(at, km_polar(3, heading));
        float radius = 280 + 50 * sinf(i * 0.011f) + 20 * sinf(i * 0.13f) + next_random();
        coast[i] = km_add(middle, km_polar(radius, i * KM_TAU / PATH_POINTS));
    }
}

static int ascending(const void *a, const void *b) {
    return (*(const Uint64 *)a > *(const Uint64 *)b) - (*(const Uint64 *)a < *(const Uint64 *)b);
}

static double median_milliseconds(void (*paint)(void), KmImage image) {
    Uint64 lengths[MOST_ROUNDS], total = 0;
    int rounds = 0;
    for (; rounds < 3 || (rounds < MOST_ROUNDS && total < SDL_NS_PER_SECOND / 4); rounds++) {
        Uint64 start = SDL_GetTicksNS();
        if (cairo)
            paint();
        else
            km_with(km_target(image)) paint();
        total += lengths[rounds] = SDL_GetTicksNS() - start;
    }
    qsort(lengths, rounds, sizeof *lengths, ascending);
    Uint64 median = lengths[rounds / 2];
    return (double)median / 1e6;
}

#define SCENE(name) {#name, name}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*paint)(void);
    } scenes[] = {SCENE(circles),
                  SCENE(discs),
                  SCENE(rects),
                  SCENE(lines),
                  SCENE(triangles),
                  SCENE(opaque_fill),
                  SCENE(translucent_fill),
                  SCENE(large_disc),
                  SCENE(large_triangle),
                  SCENE(long_stroke),
                  SCENE(long_fill)};
    things = new_crowd(SMALL_SHAPES);
    make_paths();
    KmImage image = km_image(WIDTH, HEIGHT);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    for (int i = 0; i < km_count(scenes); i++) {
        if (count > 1 && strcmp(arguments[1], scenes[i].name) != 0) continue;
        km_with(km_target(image)) km_clear(KM_WHITE);
        double koma = median_milliseconds(scenes[i].paint, image);
        cairo = cairo_create(surface);
        cairo_set_miter_limit(cairo, 4);
        set_color(KM_WHITE);
        cairo_paint(cairo);
        printf("%s %.3f %.3f\n", scenes[i].name, koma, median_milliseconds(scenes[i].paint, image));
        cairo_destroy(cairo);
        cairo = nullptr;
    }
    cairo_surface_destroy(surface);
    free(things);
}
