#!/usr/bin/env bash
# Painting into a 1280x720 image, against cairo. Both use one thread.
set -euo pipefail
# shellcheck source=bench/common.sh
source bench/common.sh

row() { printf '%-17s %9s %9s   %s\n' "$@"; }

row painting Koma cairo "cairo / Koma"
KOMA_THREADS=1 "$programs/painting" | while read -r scene koma cairo; do
    [[ $scene == *_* ]] && goal=1 || goal=10
    row "$scene" "$koma" "$cairo" "$(ratio "$cairo" "$koma" "$goal")"
done
