#!/usr/bin/env bash
# koma record gives exactly the game's frames, as ImageMagick and ffmpeg read them.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"

readonly game='a "数" <b>.c'
cat >"$game" <<'END'
#include <koma.h>
#include <stdio.h>
int main(void) {
    km_open("Counter", .size = {65, 40});
    while (km_frame()) {
        km_fill(km_rect(0, 0, 65, 20), KM_WHITE, .gradient = km_corners((KmColor[]){KM_RED, KM_LIME, KM_BLUE, KM_GOLD}));
        km_fill(km_rect(0, 20, 30, 20), km_hex(km_frame_count() * 0x020000));
        km_fill(km_rect(30, 20, 35, 20), km_held(KM_KEY_SPACE) ? KM_WHITE : KM_NAVY);
        if (km_frame_count() == 2) puts("printed");
    }
}
END

# each FILE FORMAT: a line for all of its frames.
each() { convert "$1" -coalesce -alpha off -depth 8 -format "$2 " info:; }

koma record "$game" --seconds 0.2 >said.txt 2>errors.txt
grep -qx printed said.txt
same "$(cat errors.txt)" ''
# The first frame has too many colours to be exact. Later ones hold only what changed.
same "$(each 'a 数 b.gif' '%[hex:p{9,30}]' | cut -d ' ' -f 2-)" '080000 0C0000 100000 140000 180000 '
same "$(each 'a 数 b.gif' %T)" '3 4 3 3 4 3 '

koma run "$game" --frames 2 --screenshot exact.png >/dev/null
decibels=$(compare -metric PSNR 'a 数 b.gif[0]' exact.png null: 2>&1 || true)
((${decibels%%.*} >= 32)) || die "the palette gives only $decibels dB"

cp 'a 数 b.gif' first.gif
refused 'is already there' koma record "$game" --output first.gif
refused 'must end in .gif or .mp4' koma record "$game" --output first.avi
refused 'at most 50' koma record "$game" --fps 60
koma record "$game" --from 0.1 --seconds 0.06 --fps 50 --width 130 >/dev/null
cmp 'a 数 b.gif' first.gif
same "$(each 'a 数 b-2.gif' '%wx%h:%T')" '130x80:2 130x80:2 130x80:2 '
same "$(each 'a 数 b-2.gif' '%[hex:p{9,70}]' | cut -d ' ' -f 2-)" '0E0000 100000 '

# A recording keeps its own frames: the second fills three of the movie's.
printf '1 dt 0.02\n2 dt 0.06\n2 down space\n3 dt 0.02\n3 up space\n3 quit\n' >uneven.txt
koma record "$game" --input uneven.txt --fps 50 --output uneven.gif >/dev/null
same "$(each uneven.gif '%[fx:round(p{50,30}.r)]')" '0 1 1 1 0 '

# A movie keeps its first size, and another shape is fitted into it.
sed -i 's/{65, 40}/&, .follow_window = true/' "$game"
echo '3 resize 65 80' >taller.txt
koma record "$game" --input taller.txt --seconds 0.07 --output taller.gif >/dev/null
same "$(each taller.gif '%w:%[fx:round(10*p{60,30}.b)]')" '65:5 65:0 '
same "$(each taller.gif '%[fx:round(10*p{40,15}.b)]' | cut -d ' ' -f 2)" 5

refused 'apt install ffmpeg' env PATH=/nowhere KOMA_CACHE="$work/cache" "$package/bin/koma" record "$game" --output a.mp4
echo '4 down space' >hold.txt
koma record "$game" --input hold.txt --seconds 0.1 --output '動画: <1>.mp4' >/dev/null
ffmpeg -loglevel error -i 'file:動画: <1>.mp4' frame%d.png
same "$(convert frame*.png -format '%w:%[fx:round(p{50,30}.r)] ' info:)" '66:0 66:0 66:0 66:1 66:1 66:1 '
