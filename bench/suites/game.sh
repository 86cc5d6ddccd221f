#!/usr/bin/env bash
set -euo pipefail
# shellcheck source=bench/common.sh
source bench/common.sh

for side in cpu frame; do
    small=- large=-
    for ((round = 0; round < ${ROUNDS:-3}; round++)); do
        read -r time _ < <(measure "$side" "$programs/tilemap" 80 60)
        small=$(least "$small" "$time")
        read -r time _ < <(measure "$side" "$programs/tilemap" 4096 4096)
        large=$(least "$large" "$time")
    done
    echo "Tile map, $side: 80x60 takes $small ms and 4096x4096 $large ms, $(ratio "$large" "$small") (goal 1x)"
done
echo
KOMA_HEADLESS=1 "$programs/searches"
