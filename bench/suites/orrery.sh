#!/usr/bin/env bash
set -euo pipefail
# shellcheck source=bench/common.sh
source bench/common.sh
read -r orrery draws < <(measure cpu build/release/examples/orrery)
read -r love _ < <(measure cpu love bench/love circles)
echo "The orrery's CPU side: $orrery ms (goal 2) in $draws draw calls (goal 30);" \
    "LOVE takes $(ratio "$love" "$orrery") as long for 50,000 plain circles"
