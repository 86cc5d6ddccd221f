#!/usr/bin/env bash
# koma new and koma run, with awkward names, and the command line's errors.
# shellcheck source=tests/tool/common.sh
source "$(dirname "$0")/common.sh"

koma --help | grep -F 'koma export web|windows|linux' >/dev/null
refused 'no command "rnu"' koma rnu
refused 'no option --fps' koma run --fps 3
refused '--frames needs a whole number' koma run --frames 1.5
refused '--input needs a value' koma run --input
refused 'no file or folder "none.c"' koma run none.c
refused 'has no CMakeLists.txt' koma run
refused 'needs a name' koma new
refused 'one word too many' koma new My Game

# shellcheck disable=SC2016 # No shell may ever expand it.
readonly title='Ann'\''s "星" <b> $(touch pwned); a\b ??! 100%' folder="Ann's 星 b (touch pwned) a b ! 100"
koma new "$title" >/dev/null
same "$(ls)" "$folder"
same "$(head -n 1 "$folder/README.md")" "# Ann's \"星\" \\<b\\> \\\$(touch pwned); a\\\\b ??! 100%"
echo '// mine' >>"$folder/main.c"
refused 'is already there' koma new "$title"
same "$(tail -n 1 "$folder/main.c")" '// mine'
koma new con >/dev/null && [[ -f 'game con/main.c' ]]
mkdir here && (cd here && koma new . >/dev/null) && grep -q '"here"' here/main.c

sed -i 's/^    km_open(.*/& km_print("%s", title);/' "$folder/main.c"
koma run "$folder" --frames 3 --screenshot project.png >said.txt 2>errors.txt
same "$(tail -n 1 said.txt)" "$title"
same "$(cat errors.txt)" ''
same "$(ls -A "$folder")" $'.gitignore\nCMakeLists.txt\nREADME.md\nassets\nmain.c'
same "$(pixel project.png 400 590)" 241847

# The game can be won: sweeping the mouse for ten seconds catches a star.
sed -i 's/^ *if (score > best) best = score;/&\nkm_print("caught %d", score);/' "$folder/main.c"
for frame in {1..200}; do echo "$frame move $((frame * 40 % 800)) 300"; done >sweep.txt
KOMA_FPS=20 koma run "$folder/main.c" --input sweep.txt --frames 200 >said.txt
grep -q 'caught 1' said.txt

mkdir 'a "b" <素材>'
readonly file='a "b" <素材>/-x "y" <ゲーム>; z.C'
cat >"$file" <<'END'
#include <koma.h>
int main(int argc, char **argv) {
    km_print("%s %d", argv[argc - 1], km_file_exists("beside.txt"));
    return 7;
}
END
touch 'a "b" <素材>/beside.txt'
status=0
said=$(koma run "$file" -- --help "$title") || status=$?
same "$status: $said" "7: $title 1"

echo 'int main(void) { return undeclared(); }' >broken.c
refused 'the build failed' koma run broken.c
refused 'apt install build-essential' env -u CC PATH=/nowhere KOMA_CACHE="$work/cache" "$package/bin/koma" run broken.c
[[ -z $(find . -name pwned) ]]
