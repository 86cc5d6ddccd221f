#!/usr/bin/env bash
# A Linux export runs with no installation, and holds what it needs and no more.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"

refused 'web, windows or linux' koma export amiga
koma new 'My "星" <game>' >/dev/null
readonly game='My 星 game'
refused "make install-windows PREFIX=\"$package\"" koma export windows "$game"
refused 'make install-web PREFIX=' koma export web "$game"
refused 'inside the assets' koma export linux "$game" --output "$game/assets/out"

mkdir "$game/assets/絵 1"
convert -size 20x20 xc:'#12ab34' "$game/assets/絵 1/<a>.webp"
printf '\xF3\xB0\x80\x81' >"$game/assets/story.txt" # U+F0001, an icon
echo secret >"$game/assets/.env"
sed -i 's|^ *draw_player();|& km_fill(km_sprite(km_texture_load("assets/絵 1/<a>.webp"), km_vec2(20, 20), 1), KM_WHITE);|' \
    "$game/main.c"
mkdir 'a "b"; <c>'
cp "$source/examples/tornado.c" 'a "b"; <c>/"竜巻" <1>.c'

cp -r "$package" installation
export_linux() { KOMA_CACHE=$work/cache installation/bin/koma export linux "$@" >said.txt || die "$(cat said.txt)"; }
export_linux "$game"
echo mine >"$game/export/$game-linux/notes.txt"
export_linux "$game"
same "$(cat "$game/export/$game-linux/notes.txt")" mine
export_linux 'a "b"; <c>/"竜巻" <1>.c' --output out

mkdir player
unzip -q "$game/export/$game-linux-2.zip" -d player
unzip -q 'out/竜巻 1-linux.zip' -d player
rm -rf installation cache "$game" out

readonly starter=$work/player/$game-linux-2 tornado="$work/player/竜巻 1-linux"
picture starter.png "$starter/$game"
same "$(pixel starter.png 20 20 | cut -c 3)" A
picture tornado.png "$tornado/竜巻 1"
is_tornado tornado.png

same "$(LC_ALL=C ls "$starter/fonts")" $'Mplus1-Regular.otf\nmaterialdesignicons-webfont.ttf'
same "$(ls "$tornado/fonts")" $'Mplus1-Black.otf\nMplus1-Regular.otf\nNotoColorEmoji.ttf'
[[ ! -e $starter/assets/.env ]]
for licence in LICENSE miniaudio-LICENSE.txt fonts-mplus-LICENSE.txt; do [[ -s $starter/licenses/$licence ]]; done

# The formats' libraries differ from one distribution to the next, so they come along.
for library in jpeg webp gif deflate; do
    ldd "$starter/$game" | grep -F "=> $starter/lib/lib$library.so" >/dev/null
    compgen -G "$starter/licenses/lib$library*" >/dev/null
done
if readelf -d "$starter/$game" | grep -F -e "$work" -e '[:' -e ':]' -e ::; then
    die "the program looks for libraries outside its folder"
fi
