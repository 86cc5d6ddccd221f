#!/usr/bin/env bash
# An export for Windows draws under Wine what the game draws here.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"

command -v wine >/dev/null || { echo 'skipped: run scripts/setup.sh wine first' && exit 77; }
export_across windows
readonly folder="遊ぶ/Ann's 星 b-windows"
same "$(cat "$folder/assets/メモ 1.txt")" 'a note'
[[ -s $folder/licenses/freetype-LICENSE.txt ]]

export KOMA_RENDERER=cpu WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
picture linux.png koma run "Ann's 星 b/main.c"
KOMA_FRAMES=3 KOMA_SCREENSHOT=windows.png wine "$folder/Ann's 星 b.exe"
wineserver -w
same "$(compare -metric AE -fuzz 2% linux.png windows.png null: 2>&1)" 0
