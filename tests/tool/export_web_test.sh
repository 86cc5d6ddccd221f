#!/usr/bin/env bash
# An export for the web is a page at the top of its zip file, with the game's title as text.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"

export_across web
compgen -G '遊ぶ/*.wasm*' >/dev/null
title=$(python3 -c 'import html, re, sys
print(html.unescape(re.search("<title>([^<]*)</title>", sys.stdin.read())[1]))' <遊ぶ/index.html)
same "$title" 'Ann'\''s "星"; <b>'
