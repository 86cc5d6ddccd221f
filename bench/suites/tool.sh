#!/usr/bin/env bash
# The commands of the koma tool, on the game of `koma new`: small, and then large.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install build/release --prefix "$work/koma" >/dev/null
export KOMA_CACHE=$work/cache KOMA_RENDERER=cpu PATH=$work/koma/bin:$PATH
cd "$work"

# timed NOTE ARGUMENT...
timed() {
    local TIMEFORMAT
    TIMEFORMAT=$(printf '%-58s' "koma ${*:2} $1")'%6R s, CPU %U + %S'
    { time koma "${@:2}" >"$work/log" 2>&1; } 2>&1 || { cat "$work/log" && false; }
}

timed "" new game
cd game
timed "(one file)" run main.c --headless --frames 1
timed "(first build)" run --headless --frames 1
timed "(no change)" run --headless --frames 1
timed "" record --seconds 1
timed "" record --seconds 10
timed "(first build)" export linux
timed "(no change)" export linux
mkdir -p assets
seq 3000000 | split --lines 1000 --suffix-length 3 --additional-suffix .txt - assets/
timed "(3,000 assets, 22 MB)" run --headless --frames 1
timed "(3,000 assets, 22 MB)" export linux
