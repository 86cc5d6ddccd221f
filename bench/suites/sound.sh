#!/usr/bin/env bash
# Loading and streaming. The music is three minutes of noise, which is the hardest to compress.
set -euo pipefail
# shellcheck source=bench/common.sh
source bench/common.sh
readonly music=$programs/music
if [[ ! -f $music.mp3 ]]; then
    sox -R -r 44100 -c 2 -n -b 16 "$music.wav" synth 180 pinknoise pinknoise vol 0.3
    sox "$music.wav" "$music.flac"
    sox "$music.wav" -C 5 "$music.ogg"
    lame --quiet -f -b 192 "$music.wav" "$music.mp3"
fi
KOMA_HEADLESS=1 "$programs/sound" "$music".{wav,flac,ogg,mp3}
