#!/usr/bin/env bash
# Installs what Koma needs on Debian and its relatives. A step that is already done is skipped.
# Usage: setup.sh [test] [soak] [package] [lint] [bench] [windows] [wine] [web] [browser]     (what the library itself needs is always installed)
set -euo pipefail

readonly cache=${KOMA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/koma}
readonly icon_package=@mdi/font@7.4.47
readonly typescript_packages=(typescript@7.1.2 @types/node@26.6.13)
readonly mingw_packages=(gcc_impl_win-64=15.2 gxx_impl_win-64=15.2)
readonly emscripten_package=emscripten=3.1.58

# SDL silently leaves out each window system, sound server and input method whose headers are missing.
packages=(
    libc6-dev binutils dpkg-dev ninja-build pkg-config xz-utils ca-certificates
    libfreetype-dev libharfbuzz-dev unicode-data libfontconfig-dev libpng-dev libjpeg-dev
    libwebp-dev libgif-dev libdeflate-dev libexpat1-dev
    fonts-mplus fonts-noto-color-emoji
    libgl-dev libegl-dev libgles-dev libgl1-mesa-dri libglx-mesa0 libegl-mesa0
    libx11-dev libxext-dev libxrandr-dev libxcursor-dev libxfixes-dev libxi-dev libxss-dev
    libwayland-dev libxkbcommon-dev libdecor-0-dev
    libasound2-dev libpulse-dev libdbus-1-dev libibus-1.0-dev libudev-dev
)
cross=
web=
windows=
lint=
for purpose in "$@"; do
    case $purpose in
    test) packages+=(libcmocka-dev locales xvfb xauth xdotool openbox x11-xkb-utils libharfbuzz-bin imagemagick webp
        fonts-dejavu-core fonts-tlwg-loma-otf fonts-wqy-microhei fonts-lohit-deva assimp-testmodels
        sox lame pulseaudio pulseaudio-utils python3) ;;
    soak) packages+=(clang-22 libclang-rt-22-dev debootstrap git) ;;
    package) packages+=(git unzip ffmpeg) ;;
    lint) lint=1 && packages+=(libtinyobjloader-dev libcairo2-dev clang-22 clang-format-22 clang-tidy-22 shellcheck mypy libtomlplusplus-dev libtoml11-dev) ;;
    bench) packages+=(libtinyobjloader-dev lame sox libcairo2-dev imagemagick love xvfb xauth) ;;
    windows) cross=1 && windows=1 && packages+=(nasm mingw-w64-common) ;;
    wine) packages+=(wine wine64 xvfb xauth imagemagick fonts-tlwg-loma-otf) ;;
    web) cross=1 && web=1 && packages+=(python3 libharfbuzz-bin) ;;
    browser) command -v chromium >/dev/null || packages+=(chromium) ;;
    *) echo "setup: unknown purpose '$purpose'; choose from test, soak, package, lint, bench, windows, wine, web and browser" >&2 && exit 2 ;;
    esac
done

say() { echo "koma setup: $*"; }

as_root() {
    if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
}

install_packages() {
    local package missing=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "installing ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Runs apt-get on a private list of Debian 13's sources, so the system's configuration stays as it is.
trixie_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

debian_mirror() {
    # shellcheck disable=SC2016 # apt expands these fields itself.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

# Unpacks Debian 13's source of a library that Debian 12 lacks, where CMake looks before downloading.
# The third argument, if any, is what would make the system's own copy good enough; for another
# target, nothing does.
fetch_source() {
    local name=$1 source_package=$2 requirement=${3:-}
    [[ ! -d $cache/src/$name ]] || return 0
    if [[ $requirement && ! $cross ]] && pkg-config --exists "$requirement"; then return; fi
    grep -qx ID=debian /etc/os-release || return 0
    say "fetching the source of $name from Debian 13"
    [[ -n $(debian_mirror) ]] || as_root apt-get update -qq
    mkdir -p "$cache"/apt/{lists/partial,cache} "$cache/src"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) trixie main" \
        >"$cache/apt/sources.list"
    trixie_apt update
    local work
    work=$(mktemp -d "$cache/src/.$name.XXXXXX")
    (cd "$work" && trixie_apt source "$source_package" >/dev/null 2>&1) ||
        { say "apt-get source $source_package failed" >&2 && exit 1; }
    mv "$work"/*/ "$cache/src/$name"
    rm -rf "$work"
}

# Unpacks an npm package as that folder of the cache.
fetch_from_npm() {
    local package=$1 folder=$cache/$2 work
    [[ ! -d $folder ]] || return 0
    say "fetching $package"
    mkdir -p "${folder%/*}"
    work=$(mktemp -d "$cache/.npm.XXXXXX")
    (cd "$work" && tar -xzf "$(npm pack --silent "$package")")
    mv "$work"/*/ "$folder"
    rm -rf "$work"
}

fetch_icons() {
    [[ ! -f $cache/fonts/materialdesignicons-webfont.ttf ]] || return 0
    fetch_from_npm "$icon_package" src/icons
    mkdir -p "$cache/fonts"
    cp "$cache/src/icons/LICENSE" "$cache/fonts/materialdesignicons-LICENSE.txt"
    cp "$cache/src/icons/fonts/materialdesignicons-webfont.ttf" "$cache/fonts/"
}

install_typescript() {
    npm ls --prefix "$cache/typescript" "${typescript_packages[0]}" &>/dev/null && return
    say "installing ${typescript_packages[*]}"
    npm install --silent --prefix "$cache/typescript" "${typescript_packages[@]}"
}

# install_toolchain FOLDER PROGRAM WHAT_IS_NEEDED PACKAGE...
install_toolchain() {
    local folder=$cache/$1 program=$2 needed=$3
    shift 3
    [[ ! -e $folder/bin/$program ]] || return 0
    if ! command -v micromamba >/dev/null; then
        say "$needed: put its $program on the PATH, or install micromamba, with which this script will fetch it" >&2
        exit 1
    fi
    say "installing $* from conda-forge into $folder"
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@"
}

# has_version LEAST COMMAND...: whether the first number that the command prints is at least that.
has_version() {
    local version
    version=$("${@:2}" 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p) || return 1
    printf '%s\n' "$1" "$version" | sort -C -V
}

# CMake checks the compiler, and its own version.
for program in "${CC:-cc}" cmake; do
    command -v "${program%% *}" >/dev/null ||
        { say "Koma needs GCC 16, CMake 4.4 and Node.js 26, and there is no $program: see docs/setup.md" >&2 && exit 1; }
done
has_version 26 node --version || { say "Koma needs Node.js 26 or later: see docs/setup.md" >&2 && exit 1; }

if [[ $web ]] && ! command -v emcc >/dev/null; then
    install_toolchain emscripten emcc "the web needs Emscripten 3.1.58 or later" "$emscripten_package"
fi
if [[ $windows ]] && ! has_version 15 x86_64-w64-mingw32-gcc -dumpversion; then
    install_toolchain mingw x86_64-w64-mingw32-gcc "Windows needs MinGW-w64's GCC 15 or later" "${mingw_packages[@]}"
fi
if ! command -v apt-get >/dev/null; then
    say "this is not a Debian system, so nothing is installed; docs/setup.md lists what Koma needs"
    exit 0
fi
install_packages "${packages[@]}"
fetch_source sdl3 libsdl3 'sdl3 >= 3.2'
fetch_source unibreak libunibreak 'libunibreak >= 5'
fetch_source yyjson yyjson 'yyjson >= 0.10'
fetch_source nanosvg nanosvg
fetch_source qoi qoi
fetch_source stb libstb
fetch_source cglm cglm
fetch_source miniaudio miniaudio
fetch_source ogg libogg
fetch_source vorbis libvorbis
if [[ $cross ]]; then
    for pair in zlib:zlib png:libpng1.6 deflate:libdeflate jpeg:libjpeg-turbo webp:libwebp giflib:giflib \
        expat:expat freetype:freetype harfbuzz:harfbuzz; do
        fetch_source "${pair%:*}" "${pair#*:}"
    done
fi
fetch_icons
if [[ $lint ]]; then install_typescript; fi
