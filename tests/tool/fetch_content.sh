#!/usr/bin/env bash
# Tornado Strike runs when Koma is taken by FetchContent from a git URL.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"

copy_checkout upstream
git -C upstream init -q -b main
git -C upstream add .
git -C upstream -c user.name=test -c user.email=test@example.invalid commit -qm Koma
build_tornado "include(FetchContent)
FetchContent_Declare(koma GIT_REPOSITORY \"file://$work/upstream\" GIT_TAG main)
FetchContent_MakeAvailable(koma)" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-O0
rm -rf upstream
picture tornado.png build/tornado
is_tornado tornado.png
