#!/usr/bin/env bash
# Start-up with text, from launch to the first frame shown.
set -euo pipefail
# shellcheck source=bench/common.sh
source bench/common.sh

# The median of 21 runs, in milliseconds.
run_time() {
    local run start
    for ((run = 0; run < 21; run++)); do
        start=${EPOCHREALTIME/[.,]/}
        SDL_VIDEO_DRIVER=$driver "$1"
        echo $((${EPOCHREALTIME/[.,]/} - start))
    done | sort -n | awk 'NR == 11 { printf "%.1f", $1 / 1000 }'
}

koma=$(run_time "$programs/first_frame")
bare=$(run_time "$programs/sdl_first_frame")
echo "start-up with text: Koma $koma ms, bare SDL3 GL $bare ms: $(ratio "$koma" "$bare") (goal: at most 1.5x)"
