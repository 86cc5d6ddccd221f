#!/usr/bin/env bash
# Every feature, small and large. Usage: features.sh [PART OF A NAME]...     (default: all)
set -euo pipefail
# shellcheck source=bench/common.sh
source bench/common.sh
"$programs/features" "$@"
