// The frame loop.
#include "app/app.h"

#include "app/input.h"
#include "app/playback.h"
#include "app/recorder.h"
#include "app/stream.h"
#include "app/window.h"
#include "audio/frame.h"
#include "base/environment.h"
#include "base/exit.h"
#include "base/log.h"
#include "base/watch.h"

typedef enum Phase { UNOPENED, RUNNING, ENDED } Phase;

static struct {
    Phase phase;
    bool quitting;
    bool catching_up; // with the input of KOMA_RESUME
    KmColor background;
    void (*overlays[OVERLAY_COUNT])(void);
    KmImage last_picture;
} app = {.background = {0.07F, 0.08F, 0.11F, 1}};

void km__set_overlay(Overlay which, void (*draw)(void)) { app.overlays[which] = draw; }

static void finish_drawing(void) {
    km__reset_state();
    for (int i = 0; i < OVERLAY_COUNT; i++)
        if (app.overlays[i]) app.overlays[i]();
    km__end_frame();
}

static void keep_picture(void) {
    km_free(app.last_picture);
    app.last_picture = km__read_screen();
}

static void end_loop(void) {
    app.phase = ENDED;
    const char *path = km__environment()->screenshot_path;
    if (path && app.last_picture.id)
        km_image_save(app.last_picture, path);
    else if (path)
        km_log("KOMA_SCREENSHOT is ignored: the program ended before its first frame");
}

static bool nothing_is_drawn(void) {
    KmImage picture = km__read_screen();
    KmSize size = km_image_size(picture);
    const KmPixel *pixels = km_image_pixels(picture);
    size_t count = (size_t)size.w * (size_t)size.h;
    bool plain = pixels && SDL_memcmp(pixels, pixels + 1, (count - 1) * sizeof *pixels) == 0;
    bool blank = plain && fabsf(pixels->r - app.background.r * 255) <= 1 &&
                 fabsf(pixels->g - app.background.g * 255) <= 1 &&
                 fabsf(pixels->b - app.background.b * 255) <= 1;
    km_free(picture);
    return blank;
}

// For a loop that was left by `break`, `return` or exit. If that came before the frame's drawing,
// the last frame is the one that was shown.
static void end_abandoned_loop(void) {
    if (app.phase != RUNNING || !km__environment()->screenshot_path) return;
    if (!km__visible_window() && km_frame_count() > 1) app.last_picture = km__read_last_flush();
    if (!app.last_picture.id || !nothing_is_drawn()) {
        finish_drawing();
        keep_picture();
    }
    end_loop();
}

static bool start(const KmWindow *options) {
    bool first = app.phase == UNOPENED;
    // A run that cannot have the input it was given would only mislead, or never end.
    if (first && !km__play_environment_script()) return false;
    if (!first) km__end_frame();
    const char *cause = km__open_window(options);
    if (cause) {
        km__report_failure("cannot open a window: %s", cause);
        return false;
    }
    if (first) km__start_recording();
    if (first) app.catching_up = km__silenced = km__environment()->resume;
    km__on_exit(EXIT_FINISH, end_abandoned_loop);
    km__begin_frame(km__window_layout(), app.background);
    return true;
}

bool km_window_open(const KmWindow *options) {
    if (app.phase != ENDED) app.phase = start(options) ? RUNNING : ENDED;
    return app.phase == RUNNING;
}

static void show_frame(bool is_last) {
    const Environment *environment = km__environment();
    if (app.catching_up && !is_last) {
        km__end_unseen_frame();
        return;
    }
    finish_drawing();
    if (environment->stream) km__stream_frame();
    // A visible window forgets a frame once it is shown, and with no limit any may be the last.
    bool may_be_wanted =
        environment->screenshot_path && environment->frames < 0 && km__visible_window();
    if (is_last || may_be_wanted) keep_picture();
    km__present();
    km__apply_cursor();
    km__apply_text_request();
}

static void advance_time(void) {
    Ticks fixed = fixed_frame_length(), length = km__cue_frame();
    if (length < 0 && fixed) length = fixed;
    Ticks longest = ticks_from_seconds(KM_MAX_DT);
    if (fixed > longest) longest = fixed;

    if (km__environment()->vsync && !app.catching_up)
        km__pace(length < 0 ? km__refresh_period() : SDL_min(length, longest));
    Ticks measured = km__measure_frame();
    if (length < 0) length = measured;
    double before = km_time();
    km__advance_clock(length, longest);
    if (km__advance_sound) km__advance_sound(before, km_time());
    km__record_frame_length(length);
}

// Whatever the recording left held is not held by the user who takes over.
static void go_live(void) {
    app.catching_up = km__silenced = false;
    km__send((Signal){.kind = SIGNAL_BLUR});
    km__send((Signal){.kind = SIGNAL_FOCUS});
}

static void take_input(void) {
    km__begin_input();
    if (app.catching_up && !km__is_playing()) go_live();
    km__play_frame();
    if (km__visible_window()) km__poll_events(km__is_playing());
    km__flush_recording();
}

bool km_frame(void) {
    if (app.phase == UNOPENED) km_window_open(nullptr);
    if (app.phase == ENDED) return false;

    bool is_last = app.quitting || km_frame_count() == km__environment()->frames;
    if (km_frame_count())
        show_frame(is_last);
    else
        km__end_frame();
    if (is_last) {
        end_loop();
    } else {
        km_reset_frame_memory();
        km__poll_watches();
        advance_time();
        take_input();
    }
    // After the last frame too, since a program may go on to draw into canvases.
    km__begin_frame(km__window_layout(), app.background);
    return !is_last;
}

void km_quit(void) { app.quitting = true; }
bool km_quitting(void) { return app.quitting; }
void km_cancel_quit(void) { app.quitting = false; }
void km_set_background(KmColor color) { app.background = color; }

KmImage km_screenshot(void) {
    if (app.phase == RUNNING) return km__read_screen();
    if (km_ok(app.last_picture)) return km_image_copy(app.last_picture);
    km_log("km_screenshot needs an open window");
    return (KmImage){};
}
