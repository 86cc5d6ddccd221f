#!/usr/bin/env bash
# Tornado Strike runs from the unpacked package, through find_package and through the tool.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"

build_tornado 'find_package(koma REQUIRED)' "-DCMAKE_PREFIX_PATH=$package"
picture by_cmake.png build/tornado
picture by_tool.png koma run tornado.c
is_tornado by_cmake.png
is_tornado by_tool.png
