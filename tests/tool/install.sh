#!/usr/bin/env bash
# Installs and packages a copy of Koma, deletes that copy, and builds on the installation through
# pkg-config and CMake. It then deletes that too, and leaves the unpacked package for the other tests.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"

readonly prefix="$work/my prefix"
copy_checkout checkout
cmake -S checkout -B checkout/build -G Ninja -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-O0 \
    -DKOMA_EXAMPLES=OFF "-DCMAKE_INSTALL_PREFIX=$prefix" >/dev/null
cmake --build checkout/build --target install >build.log || die "$(cat build.log)"
cpack --config checkout/build/CPackConfig.cmake -B packed >/dev/null
rm -rf checkout

if grep -rqF -e "$source" -e "$work/checkout" -e /.cache/ "$prefix"/lib*/{pkgconfig,cmake}; then
    die "the installed package names a folder outside its prefix"
fi

build_tornado 'find_package(koma REQUIRED)' "-DCMAKE_PREFIX_PATH=$prefix"
eval "cc -std=c11 tornado.c -o by_pkg_config $(PKG_CONFIG_PATH=$(echo "$prefix"/lib*/pkgconfig) pkg-config --cflags --libs koma)"
picture by_cmake.png build/tornado
picture by_pkg_config.png ./by_pkg_config
is_tornado by_cmake.png
cmp by_pkg_config.png by_cmake.png

rm -rf "$package"
mkdir -p "$package"
tar -xzf packed/koma-*.tar.gz -C "$package" --strip-components=1
