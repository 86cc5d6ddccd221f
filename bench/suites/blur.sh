#!/usr/bin/env bash
set -euo pipefail
# shellcheck source=bench/common.sh
source bench/common.sh
declare -A times
for sigma in 2 4 8 64; do
    read -r "times[$sigma]" _ < <(measure frame "$programs/blur" "$sigma")
    echo "A frame that blurs 1280x720 at sigma $sigma: ${times[$sigma]} ms"
done
echo "Sigma 64 costs $(ratio "${times[64]}" "${times[8]}") sigma 8 (goal: at most 2x)"
