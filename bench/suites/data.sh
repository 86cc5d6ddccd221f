#!/usr/bin/env bash
# Loading TOML files, beside toml++ and toml11. Usage: data.sh [FILE]...     (default: all)
set -euo pipefail
# shellcheck source=bench/common.sh
source bench/common.sh
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
readonly chosen=" $* " file=$folder/data.toml

row() { printf '%-13s %9s %9s %9s %7s %12s   %s\n' "$@"; }

compare() {
    local name=$1 koma growth tomlplusplus toml11 bytes
    [[ $chosen == "  " || $chosen == *" $name "* ]] || return 0
    KOMA_SEED=1 "$programs/data" write "$2" "$3" "$file"
    bytes=$(wc -c <"$file")
    read -r koma growth < <("$programs/data" "$file")
    read -r tomlplusplus _ < <("$programs/tomlplusplus" "$file")
    read -r toml11 _ < <(timeout 3 "$programs/toml11" "$file" || echo '>3000')
    growth=$( ((bytes >= 1000000)) && ratio "$growth" "$bytes" || echo -)
    row "$name" "$koma" "$tomlplusplus" "$toml11" "$(awk "BEGIN { print int($bytes / $koma / 1000) }")" \
        "$growth" "$(ratio "$tomlplusplus" "$koma" 10)"
}

echo "Best milliseconds to read, parse and free a TOML file (goal for memory: at most 8x)"
row file Koma toml++ toml11 "MB/s" "memory/file" "toml++ / Koma"
compare settings-1KB settings 1000
compare game-30KB game 30000
compare game-1MB game 1000000
compare game-30MB game 30000000
compare tiles-2MB tiles 2000000
compare keys-50k keys 50000
compare keys-500k keys 500000
