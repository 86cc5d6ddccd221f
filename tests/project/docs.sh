#!/usr/bin/env bash
# Compiles every whole program in the docs, and follows their links. Usage: docs.sh SOURCE_FOLDER
set -euo pipefail
cd "$1"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for page in README.md docs/*.md; do
    awk -v stem="$work/$(basename "$page" .md)" '
        /^```/ { file = $0 == "```c" ? stem "-" NR ".c" : ""; next }
        file { print > file }' "$page"
    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || { echo "$page links to $link, which is not there" >&2 && exit 1; }
    done < <(grep -oP '\]\(\K(?!https?:)[^)#]+' "$page")
done

mapfile -t programs < <(grep -l 'int main' "$work"/*.c)
((${#programs[@]} >= 5))
cc -std=c11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -Iinclude "${programs[@]}"
