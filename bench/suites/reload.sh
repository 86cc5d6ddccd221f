#!/usr/bin/env bash
# From saving a one-file game under `koma run --watch` to its first new frame in the window.
set -euo pipefail
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$work"' EXIT
cmake --install build/release --prefix "$work/koma" >/dev/null
export KOMA_CACHE=$work/cache SDL_AUDIO_DRIVER=dummy
"$work/koma/bin/koma" new "$work/starter" >/dev/null

# A recording has a line with " dt " for each frame, and the one after those is the first shown.
cat >"$work/probe.h" <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static void probe(void) {
    static int shown_before = 2;
    FILE *past = km_frame_count() == 1 && getenv("KOMA_INPUT") ? fopen(getenv("KOMA_INPUT"), "r") : NULL;
    for (char line[256]; past && fgets(line, sizeof line, past);) shown_before += !!strstr(line, " dt ");
    if (km_frame_count() == shown_before) fputs("shown\n", stderr);
}
END

for game in "$work/starter/main.c" examples/tornado.c; do
    sed 's/#include <koma.h>/&\n#include "probe.h"/; s/while (km_frame()) {/& probe();/' "$game" >"$work/game.c"
    exec {said}< <(exec "$work/koma/bin/koma" run "$work/game.c" --watch 2>&1)
    tool=$!
    milliseconds=()
    for round in 0 1 2 3 4 5; do
        began=${EPOCHREALTIME/[.,]/}
        ((round == 0)) || echo "// $round" >>"$work/game.c"
        while read -r -t 30 -u "$said" line && [[ $line != shown ]]; do built=$line; done
        [[ $line == shown ]]
        ((round == 0)) || milliseconds+=($(((${EPOCHREALTIME/[.,]/} - began) / 1000)))
        sleep 0.4
    done
    kill "$tool"
    echo "$(basename "$game"): ${milliseconds[*]} ms from a save to the new frame (goal 1000); last ${built#koma: }"
done
