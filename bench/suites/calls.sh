#!/usr/bin/env bash
set -euo pipefail
# shellcheck source=bench/common.sh
source bench/common.sh
KOMA_HEADLESS=1 "$programs/calls"
