// Live charts that lay themselves out to fit the window. The wheel zooms, a drag pans, a click on
// the legend hides a series, and Space goes back to live. The data is made up, unless a growing
// file is named on the command line, with lines such as
//     {"t": 12.5, "user": 40, "system": 9, "wait": 2, "latency": 31}
#include <koma.h>
#include <stdio.h>
#include <string.h>

#define PANEL km_hex(0x171c28)
#define GRID km_hex(0x283044)
#define MUTED km_hex(0x8d99b3)
#define BRIGHT km_hex(0xe8edf7)

enum { BINS = 20, MOST_SAMPLES = 200000 };
enum { USER, SYSTEM, WAIT, LATENCY, SERIES };

typedef struct Sample {
    double time;
    float values[SERIES];
} Sample;

typedef struct Chart {
    KmRect plot;
    float top; // the value at the plot's upper edge
    const char *unit;
} Chart;

static struct {
    const char *name;
    unsigned color;
    bool hidden;
} series[SERIES] = {{"user", 0x4cc9f0, false},
                    {"system", 0xb388ff, false},
                    {"wait", 0xffb454, false},
                    {"latency", 0x6ee7a0, false}};

static KmArray(Sample) samples;
static KmArray(KmVec2) points;
static double end, span = 60; // the seconds in view
static int first, last;       // the samples in view
static bool live = true;

// ---- Data ----

static void read_new_lines(FILE *file) {
    char line[512];
    clearerr(file);
    while (fgets(line, sizeof line, file)) {
        if (!strchr(line, '\n') && feof(file)) { // half written: try again later
            fseek(file, -(long)strlen(line), SEEK_CUR);
            break;
        }
        KmData row = km_data_parse(line, KM_JSON);
        if (km_ok(row)) {
            Sample sample = {km_as_double(km_at(row, "t"), 0), {0}};
            for (int s = 0; s < SERIES; s++)
                sample.values[s] = km_as_float(km_at(row, series[s].name), 0);
            km_push(samples, sample);
        }
        km_free(row);
    }
}

// Ten samples a second, from a minute before the start.
static void make_up_samples(void) {
    static int made;
    for (; made < 10 * (km_time() + 60); made++) {
        double t = made / 10.0;
        float latency = expf(3.4f + 0.5f * km_sway(t, 57) + km_random_normal(0, 0.22f));
        km_push(samples, (Sample){t,
                                  {38 + 30 * km_noise(t / 9, .octaves = 4),
                                   13 + 4 * km_sway(t, 19) + km_random(0, 2),
                                   3 + 14 * powf(km_wave_sine(t, 31), 16), latency}});
    }
}

static void forget_old_samples(void) {
    if (samples.count < MOST_SAMPLES) return;
    double oldest_kept = samples.items[MOST_SAMPLES / 2].time;
    km_remove_if(Sample, sample, samples, sample->time < oldest_kept);
}

static int index_at(double time) {
    int low = 0, high = samples.count - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (samples.items[middle].time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static float stacked(int i, int up_to) {
    float sum = 0;
    for (int s = 0; s <= up_to; s++) sum += series[s].hidden ? 0 : samples.items[i].values[s];
    return sum;
}

// ---- Axes ----

static float x_of(Chart c, double time) {
    return km_remap(time, end - span, end, c.plot.x, c.plot.x + c.plot.w);
}
static float y_of(Chart c, float value) { return c.plot.y + c.plot.h * (1 - value / c.top); }
static double time_at(Chart c, float x) { return end + span * ((x - c.plot.x) / c.plot.w - 1); }

// The least of 1, 2 or 5 times a power of ten that is at least `rough`.
static double nice_step(double rough) {
    double power = pow(10, floor(log10(rough))), digit = rough / power;
    return power * (digit > 5 ? 10 : digit > 2 ? 5 : digit > 1 ? 2 : 1);
}

static const char *clock_text(double time) {
    int seconds = (int)fmod(time, 24 * 3600);
    return km_format("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

static Chart draw_frame(KmRect box, const char *heading, float top, const char *unit) {
    Chart c = {km_rect(box.x + 64, box.y + 44, box.w - 84, box.h - 74), top, unit};
    float right = c.plot.x + c.plot.w, bottom = c.plot.y + c.plot.h;
    km_fill(km_round_rect(box, 10), PANEL);
    km_fill(km_text(heading, km_vec2(box.x + 16, box.y + 20), 15, .font = KM_FONT_BOLD,
                    .anchor = KM_LEFT),
            BRIGHT);
    double rise = nice_step(top * 30 / c.plot.h);
    for (int i = 0; i * rise <= top; i++) {
        double value = i * rise;
        float y = y_of(c, value);
        km_stroke(km_line(km_vec2(c.plot.x, y), km_vec2(right, y)), 1, GRID);
        km_fill(km_text(km_format("%g%s", value, unit), km_vec2(c.plot.x - 8, y), 11,
                        .anchor = KM_RIGHT),
                MUTED);
    }
    double step = fmax(1, nice_step(span * 80 / c.plot.w));
    if (step > 10) step = 30 * nice_step(step / 30);
    for (int64_t i = fmax(0, ceil((end - span) / step)); i * step <= end; i++) {
        double time = i * step;
        float x = x_of(c, time);
        km_stroke(km_line(km_vec2(x, c.plot.y), km_vec2(x, bottom + 4)), 1, GRID);
        km_fill(km_text(clock_text(time), km_vec2(x, bottom + 15), 11), MUTED);
    }
    return c;
}

static void draw_legend(Chart c, int from, int to) {
    KmVec2 at = km_vec2(c.plot.x + c.plot.w, c.plot.y - 24);
    for (int s = to; s >= from; s--) {
        KmText name = km_text(series[s].name, at, 13, .anchor = KM_RIGHT);
        KmRect box = km_bounds(name);
        if (km_hits(km_grown(box, 8), km_mouse())) {
            km_cursor(KM_CURSOR_HAND);
            series[s].hidden ^= km_pressed(KM_MOUSE_LEFT);
        }
        km_with(km_tint(km_faded(KM_WHITE, series[s].hidden ? 0.3f : 1))) {
            km_fill(name, BRIGHT);
            km_fill(km_circle(km_vec2(box.x - 10, at.y), 5), km_hex(series[s].color));
        }
        at.x = box.x - 32;
    }
}

// ---- Charts ----

// A line, and the area between it and the series below.
static void draw_series(Chart c, int s) {
    if (series[s].hidden) return;
    KmColor color = km_hex(series[s].color);
    km_array_clear(points);
    for (int i = first; i <= last; i++) {
        float value = s == LATENCY ? samples.items[i].values[s] : stacked(i, s);
        km_push(points, km_vec2(x_of(c, samples.items[i].time), y_of(c, value)));
    }
    int count = points.count;
    for (int i = last; i >= first; i--)
        km_push(points, km_vec2(x_of(c, samples.items[i].time),
                                y_of(c, s == LATENCY ? 0 : stacked(i, s - 1))));
    km_with(km_clip(c.plot)) {
        km_fill(km_polygon(points.items, points.count), km_faded(color, 0.55f),
                .gradient = km_linear(km_faded(color, s == LATENCY ? 0 : 0.2f), KM_PI / 2));
        km_stroke(km_polyline(points.items, count), 1.5f, color, .join = KM_JOIN_ROUND);
    }
}

// How often each latency occurred in each slice of time.
static void draw_heat_map(Chart c) {
    double step = fmax(1, nice_step(span * 8 / c.plot.w));
    km_with(km_clip(c.plot)) {
        for (int64_t slice = floor((end - span) / step); slice * step < end; slice++) {
            double time = slice * step;
            int counts[BINS] = {0}, from = index_at(time), to = index_at(time + step);
            for (int i = from; i < to; i++)
                counts[(int)km_clamp(samples.items[i].values[LATENCY] / c.top * BINS, 0,
                                     BINS - 1)]++;
            float x = x_of(c, time), w = x_of(c, time + step) - x, h = c.plot.h / BINS;
            for (int bin = 0; bin < BINS && to > from; bin++)
                km_fill(km_rect(x, c.plot.y + c.plot.h - (bin + 1) * h, w, h),
                        km_magma(sqrtf(1.5f * counts[bin] / (to - from))), .hard = true);
        }
    }
}

static void draw_tooltip(const Chart *charts, int count, Chart hovered) {
    Sample sample = samples.items[index_at(time_at(hovered, km_mouse().x))];
    float x = x_of(hovered, sample.time);
    for (int i = 0; i < count; i++)
        km_stroke(km_line(km_vec2(x, charts[i].plot.y), km_vec2(x, y_of(charts[i], 0))), 1, BRIGHT,
                  .dash = 4, .gap = 3);
    KmRect box =
        km_rect(km_mouse().x + 16, fminf(km_mouse().y + 16, km_screen().h - 134), 170, 124);
    if (box.x + box.w > km_screen().w) box.x -= box.w + 32;
    km_fill(km_round_rect(box, 8), km_faded(KM_BLACK, 0.7f), .blur = 10);
    km_fill(km_round_rect(box, 8), GRID);
    km_fill(km_text(clock_text(sample.time), km_vec2(box.x + 12, box.y + 18), 13,
                    .font = KM_FONT_BOLD, .anchor = KM_LEFT),
            BRIGHT);
    for (int s = 0; s < SERIES; s++) {
        float y = box.y + 42 + 21 * s;
        km_fill(km_text(km_format("● %s", series[s].name), km_vec2(box.x + 12, y), 13,
                        .anchor = KM_LEFT),
                km_hex(series[s].color));
        km_fill(km_text(km_format("%.1f%s", sample.values[s], s == LATENCY ? " ms" : "%"),
                        km_vec2(box.x + box.w - 12, y), 13, .anchor = KM_RIGHT),
                BRIGHT);
    }
}

static void zoom_and_pan(Chart c) {
    double anchor = time_at(c, km_mouse().x),
           zoomed = km_clamp(span * pow(1.25, km_wheel().y), 5, 20000);
    if (!live) end = anchor + (end - anchor) * zoomed / span;
    span = zoomed;
    if (km_held(KM_MOUSE_LEFT) && !km_pressed(KM_MOUSE_LEFT) && km_mouse_delta().x != 0) {
        end -= km_mouse_delta().x * span / c.plot.w;
        live = false;
    }
}

static void draw_dashboard(void) {
    static float latency_top = 100;
    double newest = samples.items[samples.count - 1].time;
    if (km_pressed(KM_KEY_SPACE)) live = true;
    if (live) end = km_damp(fmax(end, newest - 1), newest, 8, km_dt());
    first = index_at(end - span), last = index_at(end);
    if (first > 0) first--;
    float peak = 10;
    for (int i = first; i <= last; i++) peak = fmaxf(peak, samples.items[i].values[LATENCY]);
    latency_top = km_damp(latency_top, peak * 1.1f, 6, km_dt());

    float w = km_screen().w - 32, h = (km_screen().h - 96) / 3;
    Chart charts[] = {
        draw_frame(km_rect(16, 56, w, h), "Processor", 100, "%"),
        draw_frame(km_rect(16, 68 + h, w, h), "Latency", latency_top, " ms"),
        draw_frame(km_rect(16, 80 + 2 * h, w, h), "Latency distribution", latency_top, " ms"),
    };
    for (int s = 0; s < SERIES; s++) draw_series(charts[s == LATENCY], s);
    draw_legend(charts[0], USER, WAIT);
    draw_legend(charts[1], LATENCY, LATENCY);
    draw_heat_map(charts[2]);
    for (int i = 0; i < km_count(charts); i++) {
        if (!km_hits(charts[i].plot, km_mouse())) continue;
        draw_tooltip(charts, km_count(charts), charts[i]);
        zoom_and_pan(charts[i]);
    }
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : NULL;
    FILE *file = NULL;
    km_open("Monitor", .size = {960, 640}, .follow_window = true, .min_size = {480, 420});
    km_set_background(km_hex(0x0d1017));
    while (km_frame()) {
        if (path && !file) file = fopen(path, "rb");
        if (file) read_new_lines(file);
        if (!path) make_up_samples();
        forget_old_samples();
        km_fill(km_text(path ? path : "Monitor", km_vec2(20, 28), 20, .font = KM_FONT_BOLD,
                        .anchor = KM_LEFT),
                BRIGHT);
        km_fill(km_text(km_format("%d samples   %s", samples.count,
                                  live ? "● LIVE" : "Space: back to live"),
                        km_vec2(km_screen().w - 20, 28), 14, .anchor = KM_RIGHT),
                live ? km_hex(0x6ee7a0) : MUTED);
        if (samples.count >= 2)
            draw_dashboard();
        else
            km_fill(km_text("Waiting for data…", km_center(), 24), MUTED);
    }
    if (file) fclose(file);
}
