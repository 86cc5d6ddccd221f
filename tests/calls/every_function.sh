#!/usr/bin/env bash
# Fails if the library exports a public function that the random calls never name.
# Usage: every_function.sh LIBKOMA LIBRANDOM_CALLS
set -euo pipefail

public_names() { awk '$NF ~ /^km_[^_]/ && $NF !~ /^km_detail_/ { print $NF }' | sort -u; }
exported=$(nm --defined-only --extern-only "$1" | public_names)
called=$(nm --undefined-only "$2" | public_names)
missing=$(comm -23 <(echo "$exported") <(echo "$called"))

if [[ -z $exported || -n $missing ]]; then
    printf 'Add these to their area in tests/calls/areas:\n%s\n' "$missing"
    exit 1
fi
echo "All $(wc -l <<<"$exported") public functions are called."
