#!/usr/bin/env bash
# Builds and runs the long tests, each in its own preset. A failure does not stop the others.
# Usage: soak.sh [PATTERN]     (default: all; a regular expression over the tests' names)
set -euo pipefail
cd "$(dirname "$0")/.."
readonly chosen=(-L soak -R "${1:-.}")

count=0
failed=()
for preset in sanitize threads release; do
    cmake --preset $preset --log-level=NOTICE -DKOMA_TESTS=ON >/dev/null
    mapfile -t tests < <(ctest --test-dir build/$preset "${chosen[@]}" -N | sed -n 's/^ *Test *#[0-9]*: //p')
    ((${#tests[@]})) || continue
    count=$((count + ${#tests[@]}))
    echo "koma soak: ${#tests[@]} in build/$preset"
    cmake --build build/$preset --target "${tests[@]}"
    ctest --test-dir build/$preset "${chosen[@]}" --output-on-failure --parallel "$(getconf _NPROCESSORS_ONLN)" ||
        failed+=("$preset")
done

((count)) || { echo "koma soak: no test's name matches '${1:-}'" >&2 && exit 2; }
((${#failed[@]} == 0)) || { echo "koma soak: tests failed in: ${failed[*]}" >&2 && exit 1; }
echo "koma soak: none of $count failed, in $((SECONDS / 60)) minutes"
