#!/usr/bin/env bash
# Runs the Windows build under Wine. `make test-windows` builds what this needs, and gives it a display.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
readonly root work mingw=x86_64-w64-mingw32
PATH=$(dirname "$(sed -n 's/^KOMA_MINGW:FILEPATH=//p' "$root/build/windows/CMakeCache.txt")"):$PATH
export LC_ALL=C.UTF-8 WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export SDL_AUDIO_DRIVER=dummy KOMA_VSYNC=0 XDG_DATA_HOME=$work/data
trap 'wineserver -k || true; wineserver -w; rm -rf "$work"' EXIT
readonly home=$WINEPREFIX/drive_c/ゲーム
readonly sdk="$home/my sdk/koma"

step() { echo "koma windows: $*"; }
fail() { echo "koma windows: FAILED: $*" >&2 && exit 1; }

# Runs a program, which must end well and give no message.
quietly() {
    timeout 60 wine "$@" >"$work/output" 2>"$work/errors" || fail "$1 ended with $?: $(cat "$work/errors")"
    [[ ! -s $work/errors ]] || fail "$1 said: $(cat "$work/errors")"
}

# No channel of any pixel may differ by more than 2/255, which the two C libraries' sines can cause.
assert_same_picture() {
    local count
    count=$(compare -metric AE -fuzz 0.8% "$1" "$2" null: 2>&1) || fail "$2 differs from $1 in $count pixels"
}

start_wine() {
    mkdir "$WINEPREFIX"
    wineserver --persistent=60
    wine wineboot --init >"$work/wineboot.log" 2>&1 || fail "Wine did not start: $(cat "$work/wineboot.log")"
    # There is no window manager, and Wine would wait for one.
    wine reg add 'HKCU\Software\Wine\X11 Driver' /v Managed /d N >/dev/null
    # Without this drive, a program sees nothing of this machine: no checkout, and no installed fonts.
    rm "$WINEPREFIX/dosdevices/z:"
    cp /usr/share/fonts/opentype/tlwg/Loma.otf "$WINEPREFIX/drive_c/windows/Fonts/LeelawUI.ttf"
    mkdir -p "${sdk%/*}"
    (cd "${sdk%/*}" && cmake -E tar xf "$root/build/windows/koma-windows-sdk.zip")
}

test_sdk() {
    step "the SDK builds hello.c with the command of its README, and through pkg-config"
    cd "$sdk"
    eval "$mingw-$(sed -n 's/^ *\(gcc .*\)/\1/p' README.txt)"
    KOMA_FRAMES=2 KOMA_SCREENSHOT=hello.png quietly hello.exe
    eval "$mingw-gcc hello.c -o other.exe $(PKG_CONFIG_LIBDIR=lib/pkgconfig pkg-config --cflags --libs koma)"
    KOMA_FRAMES=2 quietly other.exe
    quietly bin/koma.exe --help
    grep -q 'koma export' "$work/output" || fail "the SDK's tool gives no help"
    for program in hello.exe other.exe; do
        $mingw-objdump -p $program >"$work/headers"
        grep -q 'Subsystem.*Windows GUI' "$work/headers" || fail "$program would open a console"
        ! grep 'DLL Name: lib' "$work/headers" || fail "$program needs a DLL of the compiler's"
    done
    for library in lib/koma/lib*.a; do
        library=${library#lib/koma/lib}
        [[ $(find share/koma/licenses -iname "${library%.a}*" -size +0) ]] || fail "$library has no licence"
    done
}

test_messages() {
    step "a failure reaches the console, or else a box"
    cd "$sdk"
    for way in console click; do
        SDL_VIDEO_DRIVER=é quietly "$home/build/launcher.exe" $way hello.exe
        grep -q 'cannot open a window: no display (é not' "$work/output" || fail "by $way: $(cat "$work/output")"
    done
}

test_files() {
    step "arguments, files and folders keep their names"
    cmake -S "$root/tests/windows" -B "$home/build" -G Ninja "-Dkoma_DIR=$sdk/lib/cmake/koma" \
        --toolchain "$sdk/share/koma/toolchains/mingw.cmake" >/dev/null
    cmake --build "$home/build"
    mkdir "$home/素材 é"
    cd "$home"
    quietly build/files.exe "素材 é"
    grep -q 竜巻 "素材 é/設定.toml" || fail "the saved file has another name or text"
}

test_tornado() {
    step "koma export windows makes Tornado Strike's folder"
    cmake --install "$root/build/release" --prefix "$work/prefix" >/dev/null
    cp -r "$sdk" "$work/prefix/lib/koma/windows"
    cp "$root/examples/tornado.c" "$work"
    KOMA_CACHE=$work/cache "$work/prefix/bin/koma" export windows "$work/tornado.c" --output "$home/竜巻 é"
    local game="$home/竜巻 é/tornado-windows"
    cd "$home"
    printf 'seed 0\nfps 10\nclick 315 400\n' >入力.txt
    local -x KOMA_INPUT=入力.txt KOMA_FRAMES=27 KOMA_RENDERER
    for KOMA_RENDERER in gl cpu; do
        step "Tornado Strike gives the picture of Linux ($KOMA_RENDERER)"
        KOMA_HEADLESS=1 KOMA_SCREENSHOT=linux.png "$root/build/release/examples/tornado"
        for headless in 0 1; do
            KOMA_HEADLESS=$headless KOMA_SCREENSHOT=画面$headless.png quietly "$game/tornado.exe"
            assert_same_picture linux.png 画面$headless.png
        done
        rm ./*.png
    done
}

test_examples() {
    step "other examples run with no message"
    mkdir "$home/examples"
    cd "$home/examples"
    cp -rL "$root"/build/windows/examples/{*.exe,assets} "$sdk/share/koma/fonts" .
    for name in text orrery wave config save; do KOMA_FRAMES=3 quietly $name.exe; done
}

start_wine
test_sdk
test_files
test_messages
test_tornado
test_examples
step "all passed in $SECONDS s"
