#!/usr/bin/env bash
set -euo pipefail
# shellcheck source=bench/common.sh
source bench/common.sh
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
"$programs/poster" "$folder/poster.png"
