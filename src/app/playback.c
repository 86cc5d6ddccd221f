#include "app/playback.h"

#include "app/input.h"
#include "app/script.h"
#include "base/environment.h"
#include "base/exit.h"

#include <koma/random.h>

static struct {
    Script script;
    int next_by_frame, next_by_time, next_length;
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
    player.next_by_frame = player.next_by_time = player.next_length = 0;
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

static int count_due(const Cues *cues, int next, int64_t now) {
    while (next < cues->count && cues->items[next].when <= now) next++;
    return next;
}

Ticks km__scripted_frame_length(void) {
    const Cues *lengths = &player.script.lengths;
    int end = count_due(lengths, player.next_length, km_frame_count() + 1 - player.first_frame);
    if (end == player.next_length) return -1;
    player.next_length = end;
    return lengths->items[end - 1].length;
}

void km__play_frame(void) {
    const Cues *by_frame = &player.script.by_frame, *by_time = &player.script.by_time;
    const Cues *lengths = &player.script.lengths;
    int frame = km_frame_count() - player.first_frame;
    player.playing = player.next_by_frame < by_frame->count ||
                     player.next_by_time < by_time->count ||
                     (lengths->count && frame <= lengths->items[lengths->count - 1].when);

    int frame_end = count_due(by_frame, player.next_by_frame, frame);
    // The slack is for rates that do not divide a second's ticks.
    Ticks now = km__clock_ticks() - player.first_tick + TICKS_PER_SECOND / 100000;
    int time_end = count_due(by_time, player.next_by_time, now);
    while (player.next_by_frame < frame_end || player.next_by_time < time_end) {
        bool frame_first =
            player.next_by_time == time_end ||
            (player.next_by_frame < frame_end && by_frame->items[player.next_by_frame].order <
                                                     by_time->items[player.next_by_time].order);
        km__send(frame_first ? by_frame->items[player.next_by_frame++].signal
                             : by_time->items[player.next_by_time++].signal);
    }
}

bool km__is_playing(void) { return player.playing; }
