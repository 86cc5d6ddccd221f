# shellcheck shell=bash disable=SC2034
# The start of each test of the installed Koma. Arguments: SOURCE_FOLDER PACKAGE_FOLDER
set -euo pipefail
readonly source=$1 package="$2/unpacked コマ"
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$work"' EXIT
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
cd "$work"
export KOMA_HEADLESS=1 LC_ALL=C.UTF-8 XDG_DATA_HOME=$work/saves

koma() { KOMA_CACHE=$work/cache "$package/bin/koma" "$@"; }

die() { echo "$*" >&2 && exit 1; }

# same ACTUAL EXPECTED
same() { [[ $1 == "$2" ]] || die "got '$1', not '$2'"; }

# refused WORDS COMMAND...: it must end with status 1, and say those words.
refused() {
    local words=$1 said status=0
    shift
    said=$("$@" 2>&1) || status=$?
    [[ $status == 1 && $said == *"$words"* ]] || die "$* ended with $status, and said: $said"
}

# picture FILE COMMAND...: saves the third frame. A missing font or asset would be reported.
picture() {
    local file=$work/$1
    shift
    if ! KOMA_FRAMES=3 KOMA_SCREENSHOT=$file "$@" >/dev/null 2>"$work/errors.txt" ||
        [[ ! -s $file || -s $work/errors.txt ]]; then die "$* said: $(cat "$work/errors.txt")"; fi
}

# pixel FILE X Y: as RRGGBB.
pixel() { convert "$1" -alpha off -depth 8 -format "%[hex:p{$2,$3}]" info:; }

# build_tornado CMAKE_LINES OPTIONS...: builds build/tornado, with Koma as those lines take it.
build_tornado() {
    cp "$source/examples/tornado.c" .
    printf '%s\n' 'cmake_minimum_required(VERSION 4.4)' 'project(game C)' "$1" \
        'add_executable(tornado tornado.c)' 'target_link_libraries(tornado PRIVATE koma::koma)' >CMakeLists.txt
    shift
    cmake -B build -G Ninja "$@" >/dev/null
    cmake --build build >build.log || die "$(cat build.log)"
}

# is_tornado FILE: the island's grass in the upper middle, and the sea in a corner.
is_tornado() {
    same "$(identify -format '%wx%h' "$1")" 600x800
    same "$(convert "$1" -crop 200x40+200+165 -format '%[fx:mean.g > mean.b + 0.1]' info:)" 1
    same "$(convert "$1" -crop 60x60+540+0 -format '%[fx:mean.b > mean.r + 0.2]' info:)" 1
}

# What a build of Koma needs from the checkout.
copy_checkout() {
    mkdir "$1"
    cp -r "$source"/{CMakeLists.txt,LICENSE,cmake,include,src,tools} "$1"
}

# export_across TARGET: exports a new game, and unpacks it in 遊ぶ. The test is skipped unless that
# target has been built.
export_across() {
    [[ -f $source/build/$1/libkoma.a ]] || { echo "skipped: run make $1 first" && exit 77; }
    cp -r "$package" 'my prefix'
    cmake --install "$source/build/$1" --prefix "$work/my prefix/lib/koma/$1" >/dev/null
    koma new 'Ann'\''s "星"; <b>' >/dev/null
    echo 'a note' >"Ann's 星 b/assets/メモ 1.txt"
    # The tool's cache is also where Emscripten is looked for.
    ln -s "${KOMA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/koma}/emscripten" emscripten
    KOMA_CACHE=$work 'my prefix/bin/koma' export "$1" "Ann's 星 b" >said.txt || die "$(cat said.txt)"
    unzip -q "Ann's 星 b/export/Ann's 星 b-$1.zip" -d 遊ぶ
}
