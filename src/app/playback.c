#include "app/playback.h"

#include "app/input.h"
#include "app/script.h"
#include "base/environment.h"
#include "base/exit.h"

#include <koma/random.h>

static struct {
    Script script;
    // Where the script's own counting starts.
    int first_frame;
    Ticks first_tick;
    bool playing;
} player;

static void free_player(void) { km__free_script(&player.script); }

static bool play(const char *text, const char *name) {
    Script script;
    if (!km__parse_script(text, name, &script)) return false;
    km__on_exit(EXIT_CACHES, free_player);
    free_player();
    player.script = script;
    player.first_frame = km_frame_count();
    player.first_tick = km__clock_ticks();
    return true;
}

bool km__play_environment_script(void) {
    const Environment *environment = km__environment();
    if (!environment->input_path) return true;
    return environment->input_script && play(environment->input_script, environment->input_path);
}

bool km_play_input(const char *script) {
    if (!play(script ? script : "", "km_play_input")) return false;
    if (player.script.has_seed) km_seed(player.script.seed);
    return true;
}

int km__fixed_fps(void) {
    const Environment *environment = km__environment();
    if (environment->fps) return environment->fps;
    if (player.script.fps) return player.script.fps;
    return environment->headless ? 60 : 0;
}

// The next cue, if it is due by `now`.
static const Cue *due_cue(const Track *track, int64_t now) {
    bool due = track->played < track->count && track->items[track->played].when <= now;
    return due ? &track->items[track->played] : nullptr;
}

Ticks km__cue_frame(void) {
    Script *script = &player.script;
    player.playing = script->by_frame.played < script->by_frame.count ||
                     script->by_time.played < script->by_time.count ||
                     script->lengths.played < script->lengths.count;
    Ticks length = -1;
    int frame = km_frame_count() + 1 - player.first_frame;
    for (const Cue *cue; (cue = due_cue(&script->lengths, frame)); script->lengths.played++)
        length = cue->length;
    return length;
}

void km__play_frame(void) {
    // For frame rates that do not divide a second's ticks.
    const Ticks slack = TICKS_PER_SECOND / 100000;
    Ticks now = km__clock_ticks() - player.first_tick;
    for (;;) {
        const Cue *framed = due_cue(&player.script.by_frame, km_frame_count() - player.first_frame);
        const Cue *timed = due_cue(&player.script.by_time, now + slack);
        if (!framed && !timed) return;
        // A frame's own cues are at its very end, and cues of one moment keep the script's order.
        if (timed && (!framed || timed->when < now - slack || timed->order < framed->order)) {
            player.script.by_time.played++;
            Signal signal = timed->signal;
            signal.age += now - timed->when;
            km__send(signal);
        } else {
            player.script.by_frame.played++;
            km__send(framed->signal);
        }
    }
}

bool km__is_playing(void) { return player.playing; }
