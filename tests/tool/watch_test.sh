#!/usr/bin/env bash
# koma run --watch comes back to the same moment, and outlasts compile errors and crashes.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"

# save VERSION STATEMENT: a game that says what it has seen at frame 10, and then every tenth frame.
save() {
    cat >draft <<END
#include <koma.h>
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    km_open("Watched", .size = {64, 64});
    int clicks = 0;
    while (km_frame()) {
        clicks += km_pressed(KM_MOUSE_LEFT);
        if (km_frame_count() % 10) continue;
        printf("$1 frame %d: %d clicks, %a, %u\n", km_frame_count(), clicks, km_time(), km_random_bits());
        fflush(stdout);
        $2;
    }
}
END
    mv draft "$game/main.c"
}

await() {
    for _ in {1..1200}; do
        if grep -q -- "$1" said.txt; then return; fi
        sleep 0.1
    done
    die "never said '$1': $(cat said.txt)"
}

state() { sed -n "s/^$1 frame $2: //p" said.txt; }
latest() { sed -n "s/^$1 frame \([0-9]*\):.*/\1/p" said.txt | tail -n 1; }

# watch PATH: starts the tool, with a window that is real but on no display.
watch() {
    save one ''
    : >said.txt
    KOMA_HEADLESS=0 SDL_VIDEO_DRIVER=offscreen KOMA_CACHE=$work/cache \
        "$package/bin/koma" run "$1" --watch --input clicks.txt >>said.txt 2>&1 &
    await 'one frame 30:'
    [[ $(state one 30) == '2 clicks'* ]]

    save two 'syntax error'
    await 'the old version goes on'
    local frame=$(($(latest one) + 20))
    await "one frame $frame:"

    # It crashes before it has caught up, and the rest of the history must survive that.
    save three 'abort()'
    await 'ended by signal'
    save four ''
    await "four frame $(($(latest one) + 30)):"
    same "$(state four "$frame")" "$(state one "$frame")"

    # What was played live after catching up is kept too.
    frame=$(latest four)
    save five "if (km_frame_count() == $frame) km_quit()"
    wait $!
    same "$(state five "$frame")" "$(state four "$frame")"
}

ulimit -c 0
readonly game='見る game'
koma new "$game" >/dev/null
printf '5 click 1 1\n15 click 2 2\n' >clicks.txt
watch "$game/main.c"
watch "$game"
