#!/usr/bin/env bash
# Installs a copy of Koma, deletes that copy and its build, and then builds and runs a program through
# pkg-config and through CMake. Usage: install.sh SOURCE_FOLDER
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
readonly prefix="$work/my prefix"

mkdir "$work/checkout" "$work/game"
cp -r "$1"/{CMakeLists.txt,LICENSE,cmake,include,src} "$work/checkout"
cp "$1/examples/hello.c" "$work/game"
cmake -S "$work/checkout" -B "$work/checkout/build" -G Ninja -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-O0 \
    -DKOMA_EXAMPLES=OFF "-DCMAKE_INSTALL_PREFIX=$prefix" >/dev/null
cmake --build "$work/checkout/build" --target install >/dev/null
rm -rf "$work/checkout"

if grep -rqF -e "$1" -e "$work/checkout" -e /.cache/ "$prefix"/lib*/{pkgconfig,cmake}; then
    echo "the installed package names a folder outside its prefix" >&2 && exit 1
fi

cd "$work/game"
eval "cc -std=c11 hello.c -o by_pkg_config $(PKG_CONFIG_PATH=$(echo "$prefix"/lib*/pkgconfig) pkg-config --cflags --libs koma)"
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.25)
project(game C)
find_package(koma REQUIRED)
add_executable(by_cmake hello.c)
target_link_libraries(by_cmake PRIVATE koma::koma)
END
cmake . -G Ninja "-DCMAKE_PREFIX_PATH=$prefix" >/dev/null
cmake --build . >/dev/null

# A font that was not found would be reported.
for program in by_pkg_config by_cmake; do
    KOMA_HEADLESS=1 KOMA_FRAMES=1 KOMA_SCREENSHOT=$program.png "./$program" 2>errors.txt
    [[ -s $program.png && ! -s errors.txt ]] || { cat errors.txt >&2 && exit 1; }
done
cmp by_pkg_config.png by_cmake.png
