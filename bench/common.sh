# shellcheck shell=bash
# What run.sh and the suites share. They run from the project's root, with a display.
readonly programs=build/release/bench
# BENCH_DRIVER=offscreen measures a GPU that has no display.
readonly driver=${BENCH_DRIVER:-x11}

# measure cpu|frame COMMAND...: prints a frame's median milliseconds, and its draw calls.
measure() {
    local meter=$PWD/$programs/libmeter.so
    METER=$1 SDL_OPENGL_LIBRARY=$meter SDL_VIDEO_GL_DRIVER=$meter SDL_EGL_LIBRARY=$meter SDL_VIDEO_EGL_DRIVER=$meter \
        SDL_VIDEO_DRIVER=$driver SDL_VIDEODRIVER=$driver KOMA_VSYNC=0 "${@:2}" </dev/null
}

# measure_on_cpu THREADS PROGRAM: prints a frame's mean milliseconds on the CPU renderer, with the
# showing of it. The meter cannot see those frames, so a short run is taken from a longer one.
measure_on_cpu() {
    local frames stamps=("${EPOCHREALTIME/[.,]/}")
    for frames in 5 105; do
        KOMA_RENDERER=cpu KOMA_THREADS=$1 KOMA_FRAMES=$frames KOMA_VSYNC=0 SDL_VIDEO_DRIVER=$driver "${@:2}" </dev/null
        stamps+=("${EPOCHREALTIME/[.,]/}")
    done
    awk -v microseconds=$((stamps[2] - 2 * stamps[1] + stamps[0])) 'BEGIN { printf "%.3f\n", microseconds / 100000 }'
}

# ratio PEER KOMA [GOAL]: prints PEER / KOMA, and whether that is short of the goal.
ratio() {
    awk -v peer="$1" -v koma="$2" -v goal="${3:--}" 'BEGIN {
        printf "%.2fx", peer / koma
        if (goal != "-") printf " (%s %sx)", (peer / koma < goal ? "SHORT of" : "goal"), goal
    }'
}

least() { printf '%s\n' "$@" | grep -vx -- - | sort -g | sed -n 1p; }
