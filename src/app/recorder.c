#include "app/recorder.h"

#include "app/playback.h"
#include "app/script.h"
#include "base/bytes.h"
#include "base/environment.h"
#include "base/exit.h"
#include "base/log.h"

#include <SDL3/SDL_iostream.h>

#include <stdio.h>
#include <string.h>

static SDL_IOStream *file;
static Bytes lines;
static Ticks usual_length; // of a frame, as the file's fps line gives it

KM_PRINTF(1, 2) static void write_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_text(&lines, km_format_list(format, arguments));
    va_end(arguments);
}

// printf's %f would follow the program's locale.
static void write_decimal(long long steps, long long steps_per_unit, int decimals) {
    long long fraction = llabs(steps) % steps_per_unit;
    write_format(" %s%lld", steps < 0 ? "-" : "", llabs(steps) / steps_per_unit);
    if (!fraction) return;
    for (; fraction % 10 == 0; fraction /= 10) decimals--;
    write_format(".%0*lld", decimals, fraction);
}

static void write_number(float value) {
    write_decimal(to_steps(value), VECTOR_STEPS, VECTOR_DECIMALS);
}

static void write_vector(KmVec2 vector) {
    write_number(vector.x);
    write_number(vector.y);
}

static void write_seconds(Ticks ticks) {
    // Ten decimals tell one tick from the next.
    write_decimal(llround(seconds_from_ticks(ticks) * 1e10), 10000000000, 10);
}

static void write_pen(const Signal *signal) {
    write_vector(signal->vector);
    if (signal->kind == SIGNAL_PEN) write_number(signal->pressure);
    if (signal->tilt.x != 0 || signal->tilt.y != 0) {
        write_format(" tilt");
        write_vector(signal->tilt);
    }
    if (signal->eraser) write_format(" eraser");
}

static void write_finger(const Signal *signal) {
    write_format(" %d", signal->finger);
    if (signal->kind == SIGNAL_LIFT) return;
    write_vector(signal->vector);
    if (signal->pressure != 1) write_number(signal->pressure);
}

static void write_quoted(const char *text) {
    write_format(" \"");
    for (;; text++) {
        size_t plain = strcspn(text, ESCAPED_CHARACTERS);
        put_slice(&lines, (Slice){text, plain});
        text += plain;
        if (!*text) break;
        write_format("\\%c", ESCAPE_LETTERS[strcspn(ESCAPED_CHARACTERS, (char[]){*text, '\0'})]);
    }
    write_format("\"");
}

static void write_composition(const Signal *signal) {
    int length = 0;
    for (const char *at = signal->text; km_read_code_point(&at);) length++;
    write_quoted(signal->text);
    write_format(" %d %d", min_int(signal->cursor, length), signal->selected);
}

static void write_pad(const Signal *signal) {
    write_format(" %d", signal->pad);
    if (signal->kind == SIGNAL_PLUG) write_quoted(signal->text);
    if (signal->kind == SIGNAL_PLUG || signal->kind == SIGNAL_UNPLUG) return;
    write_format(" %s", signal->right ? "right" : "left");
    if (signal->kind == SIGNAL_TRIGGER)
        write_number(signal->pressure);
    else
        write_vector(signal->vector);
}

static void stop_recording(void) {
    if (file) SDL_CloseIO(file);
    file = nullptr;
    BUFFER_FREE(lines);
}

static void give_up(void) {
    km_log("cannot record input to \"%s\": %s", km__environment()->record_path, SDL_GetError());
    stop_recording();
}

void km__start_recording(void) {
    const Environment *environment = km__environment();
    if (!environment->record_path) return;
    km__on_exit(EXIT_FINISH, stop_recording);
    file = SDL_IOFromFile(environment->record_path, "wb");
    if (!file) {
        give_up();
        return;
    }
    // SDL_FlushIO would wait for the disk in every frame.
    FILE *stdio = SDL_GetPointerProperty(SDL_GetIOProperties(file),
                                         SDL_PROP_IOSTREAM_STDIO_FILE_POINTER, nullptr);
    if (stdio) setvbuf(stdio, nullptr, _IONBF, 0);

    write_format("%s %d\nseed %llu\n", SCRIPT_HEADER, SCRIPT_VERSION,
                 (unsigned long long)environment->seed);
    usual_length = fixed_frame_length();
    if (usual_length) write_format("fps %d\n", km__fixed_fps());
    km__flush_recording();
}

void km__record_frame_length(Ticks length) {
    if (!file || (usual_length && length == usual_length)) return;
    write_format("%d dt", km_frame_count());
    write_seconds(length);
    write_format("\n");
}

void km__record(const Signal *signal) {
    if (!file) return;
    SignalSyntax syntax = km__signal_syntax[signal->kind];
    write_format("%d %s", km_frame_count(), syntax.word);
    switch (syntax.operands) {
    case OPERANDS_NONE: break;
    case OPERANDS_BUTTON: write_format(" %s", km_button_name(signal->button)); break;
    case OPERANDS_SIZE:
    case OPERANDS_VECTOR: write_vector(signal->vector); break;
    case OPERANDS_PEN: write_pen(signal); break;
    case OPERANDS_FINGER: write_finger(signal); break;
    case OPERANDS_PAD: write_pad(signal); break;
    case OPERANDS_TEXT: write_quoted(signal->text); break;
    case OPERANDS_COMPOSITION: write_composition(signal); break;
    }
    if (signal->letter) write_format(" as %c", signal->letter);
    if (signal->age) {
        write_format(" ago");
        write_seconds(signal->age);
    }
    write_format("\n");
}

void km__flush_recording(void) {
    if (!file || !lines.count) return;
    size_t size = (size_t)lines.count;
    lines.count = 0;
    if (SDL_WriteIO(file, lines.items, size) != size) give_up();
}
