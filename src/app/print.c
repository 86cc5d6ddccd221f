// The on-screen log.
#include "app/app.h"
#include "base/compiler.h"
#include "base/environment.h"

#include <koma.h>

#include <SDL3/SDL_stdinc.h>

#include <stdio.h>
#include <string.h>

constexpr int MOST_LINES = KM_MAX_PRINTED_LINES;
constexpr int LINE_BYTES = KM_MAX_PRINTED_BYTES + 1;
constexpr int TEXT_SIZE = 16;
constexpr int MARGIN = 6;
constexpr int PADDING = 6;

// A ring of the latest lines.
static char lines[MOST_LINES][LINE_BYTES];
static int next_line, line_count;

// The line that is `age` lines older than the newest, wrapped to the window.
static KmText line_text(int age, float top) {
    return km_text(lines[(next_line + MOST_LINES - 1 - age) % MOST_LINES],
                   km_vec2(MARGIN + PADDING, top), TEXT_SIZE, .anchor = KM_TOP_LEFT,
                   .width = max_float(km_size().x - 2 * (MARGIN + PADDING), TEXT_SIZE));
}

static float line_height(int age) { return ceilf(km_bounds(line_text(age, 0)).h); }

static void draw_lines(void) {
    int shown = 0;
    for (float room = km_size().y - MARGIN; shown < line_count; shown++) {
        room -= line_height(shown);
        if (room < 0 && shown) break;
    }
    float top = MARGIN;
    for (int age = shown - 1; age >= 0; age--) {
        KmText text = line_text(age, top);
        float width = km_text_metrics(text).longest_line, height = line_height(age);
        // A dark strip keeps the line legible over any picture.
        if (width > 0)
            km_fill(km_rect(MARGIN, top, width + 2 * PADDING, height), km_faded(KM_BLACK, 0.6F),
                    .hard = true);
        km_fill(text, KM_WHITE);
        top += height;
    }
}

static void add_line(const char *text) {
    SDL_utf8strlcpy(lines[next_line], text, LINE_BYTES);
    next_line = (next_line + 1) % MOST_LINES;
    line_count = min_int(line_count + 1, MOST_LINES);
}

void km_print(const char *format, ...) {
    if (!format) return;
    va_list arguments;
    va_start(arguments, format);
    const char *text = km_format_list(format, arguments);
    va_end(arguments);

    km__set_overlay(OVERLAY_PRINTS, draw_lines);
    bool echo = km__environment()->headless;
    // A last newline, as printf's users write it, adds no empty line.
    do {
        size_t length = strcspn(text, "\r\n");
        const char *line = memcpy(km_frame_memory(length + 1), text, length);
        add_line(line);
        if (echo) puts(line);
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    } while (*text);
    if (echo) fflush(stdout);
}

void km_clear_prints(void) { line_count = 0; }
