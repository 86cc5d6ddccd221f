#!/usr/bin/env bash
# Runs each scene in Koma and in its peers, and then the other suites.
# Usage: run.sh [SCENE or SUITE]...     (default: all; `make bench` builds them first)
set -euo pipefail
cd "$(dirname "$0")/.."
[[ ${DISPLAY:-} ]] || exec xvfb-run --auto-servernum --server-args='-noreset -screen 0 1280x720x24' bench/run.sh "$@"
# shellcheck source=bench/common.sh
source bench/common.sh

chosen=" $* "
is_chosen() { [[ $chosen == "  " || $chosen == *" $1 "* ]]; }

row() { printf '%-12s %-6s %9s %9s %9s %14s   %s\n' "$@"; }

compare() {
    local scene=$1 side=$2 goal=$3 koma koma_draws love love_draws sdl=-
    read -r koma koma_draws < <(measure "$side" "$programs/koma_$scene")
    read -r love love_draws < <(measure "$side" love bench/love "$scene")
    if [[ -x $programs/sdl_$scene ]]; then read -r sdl _ < <(measure "$side" "$programs/sdl_$scene"); fi
    row "$scene" "$side" "$koma" "$love" "$sdl" "$koma_draws / $love_draws" \
        "$(ratio "$(least "$love" "$sdl")" "$koma" "$goal")"
}

echo "Median milliseconds a frame, at 1280x720"
row scene side Koma LOVE SDL "draw calls" "faster peer / Koma"
while read -r scene cpu_goal frame_goal; do
    is_chosen "$scene" || continue
    compare "$scene" cpu "$cpu_goal"
    compare "$scene" frame "$frame_goal"
done < <(grep -v '^#' bench/scenes.txt)

for suite in bench/suites/*.sh; do
    is_chosen "$(basename "$suite" .sh)" || continue
    echo
    bash "$suite"
done
