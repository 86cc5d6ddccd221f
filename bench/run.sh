#!/usr/bin/env bash
# Runs each scene in Koma and in its peers, and then the other suites.
# Usage: run.sh [SCENE or SUITE]...     (default: all; `make bench` builds them first)
set -euo pipefail
cd "$(dirname "$0")/.."
[[ ${DISPLAY:-}${BENCH_DRIVER:-} ]] || exec xvfb-run --auto-servernum --server-args='-noreset -screen 0 1280x720x24' bench/run.sh "$@"
# shellcheck source=bench/common.sh
source bench/common.sh

chosen=" $* "
is_chosen() { [[ $chosen == "  " || $chosen == *" $1 "* ]]; }

row() { printf '%-12s %-6s %9s %9s %9s %14s   %s\n' "$@"; }

compare() {
    local scene=$1 side=$2 goal=$3 koma=- love=- sdl=- koma_draws love_draws time round
    # The programs take turns, and each keeps its best round, so that other load does not pick a winner.
    for ((round = 0; round < ${ROUNDS:-3}; round++)); do
        read -r time koma_draws < <(measure "$side" "$programs/koma_$scene")
        koma=$(least "$koma" "$time")
        read -r time love_draws < <(measure "$side" love bench/love "$scene")
        love=$(least "$love" "$time")
        [[ -x $programs/sdl_$scene ]] || continue
        read -r time _ < <(measure "$side" "$programs/sdl_$scene")
        sdl=$(least "$sdl" "$time")
    done
    row "$scene" "$side" "$koma" "$love" "$sdl" "$koma_draws / $love_draws" \
        "$(ratio "$(least "$love" "$sdl")" "$koma" "$goal")"
    [[ $side != frame ]] || compare_cpu_renderer "$scene" "$love" "$sdl" "$4"
}

# Whole frames on the CPU renderer, against those of the peers on GL.
compare_cpu_renderer() {
    local scene=$1 love=$2 sdl=$3 goal=$4 one=- two=- round
    for ((round = 0; round < ${ROUNDS:-3}; round++)); do
        one=$(least "$one" "$(measure_on_cpu 1 "$programs/koma_$scene")")
        two=$(least "$two" "$(measure_on_cpu 2 "$programs/koma_$scene")")
    done
    row "$scene" "no GL" "$two" "$love" "$sdl" - \
        "$(ratio "$(least "$love" "$sdl")" "$two" "$goal"); two threads / one: $(ratio "$one" "$two")"
}

echo "Median milliseconds a frame, at 1280x720"
row scene side Koma LOVE SDL "draw calls" "faster peer / Koma"
while read -r scene cpu_goal frame_goal no_gl_goal; do
    is_chosen "$scene" || continue
    compare "$scene" cpu "$cpu_goal"
    compare "$scene" frame "$frame_goal" "${no_gl_goal:--}"
done < <(grep -v '^#' bench/scenes.txt)

for suite in bench/suites/*.sh; do
    is_chosen "$(basename "$suite" .sh)" || continue
    echo
    bash "$suite"
done
