#!/usr/bin/env bash
# Checks format, strict warnings and clang-tidy. Usage: lint.sh [FILE...]     (default: every file)
set -euo pipefail
cd "$(dirname "$0")/.."

files=("$@")
((${#files[@]})) || mapfile -t files < <(git ls-files '*.c' '*.h' '*.cpp')

echo "koma lint: clang-format"
clang-format-22 --dry-run --Werror "${files[@]}"

echo "koma lint: shellcheck"
git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck --external-sources

echo "koma lint: mypy"
mypy --strict --cache-dir=/dev/null scripts/reference tests/docs

echo "koma lint: tsc"
modules=${KOMA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/koma}/typescript/node_modules
"$modules/.bin/tsc" --project web --typeRoots "$modules/@types"

echo "koma lint: strict warnings as errors"
cmake --preset debug -B build/lint --log-level=NOTICE -DKOMA_WERROR=ON -DKOMA_TESTS=ON -DKOMA_BENCH=ON >/dev/null
cmake --build build/lint --target koma

echo "koma lint: clang-tidy"
# The sources under cmake/ only pull in a dependency's own code.
printf '%s\n' "${files[@]}" | sed -n '/^cmake\//d; /\.c\(pp\)\?$/p' |
    xargs -r -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy-22 --quiet -p build/lint 2>&1 |
    sed '/warnings\? generated/d'
