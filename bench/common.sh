# shellcheck shell=bash
# What run.sh and the suites share. They run from the project's root, with a display.
readonly programs=build/release/bench

# measure cpu|frame COMMAND...: prints a frame's median milliseconds, and its draw calls.
measure() {
    local meter=$PWD/$programs/libmeter.so
    METER=$1 SDL_OPENGL_LIBRARY=$meter SDL_VIDEO_GL_DRIVER=$meter SDL_VIDEO_DRIVER=x11 SDL_VIDEODRIVER=x11 \
        KOMA_VSYNC=0 "${@:2}" </dev/null
}

# ratio PEER KOMA [GOAL]: prints PEER / KOMA, and whether that is short of the goal.
ratio() {
    awk -v peer="$1" -v koma="$2" -v goal="${3:--}" 'BEGIN {
        printf "%.2fx", peer / koma
        if (goal != "-") printf " (%s %sx)", (peer / koma < goal ? "SHORT of" : "goal"), goal
    }'
}

least() { printf '%s\n' "$@" | grep -vx -- - | sort -g | sed -n 1p; }
