#!/usr/bin/env bash
set -euo pipefail
# shellcheck source=bench/common.sh
source bench/common.sh
export KOMA_HEADLESS=1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

"$programs/images" --operations "$folder"
for size in 64x64 1280x720; do
    "$programs/images" --write "$folder/$size.png" "${size%x*}" "${size#*x}"
    for format in jpg webp gif bmp tga; do convert "$folder/$size.png" "$folder/$size.$format"; done
    awk -v w="${size%x*}" -v h="${size#*x}" 'BEGIN {
        printf "<svg width=\"%d\" height=\"%d\" viewBox=\"0 0 1280 720\">", w, h
        for (i = 0; i < 1000; i++)
            printf "<circle cx=\"%d\" cy=\"%d\" r=\"20\" stroke=\"red\"/>", i * 397 % 1280, i * 211 % 720
        print "</svg>"
    }' >"$folder/$size.1000-circles.svg"
    "$programs/images" "$folder/$size".*
done
