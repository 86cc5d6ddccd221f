#!/usr/bin/env bash
# Runs the fuzzer of models on each format, whose corpus stays in the build folder.
# Usage: [FUZZ_SECONDS=120] fuzz.sh BUILD_FOLDER [obj|gltf]
set -euo pipefail
readonly build=$1 models=/usr/share/assimp/models corpus=$1/tests/mesh_corpus

# seed FORMAT FILE OTHER_FILE
seed() {
    { cat "$2" && printf '\n--other file--\n' && cat "$3"; } >"$corpus/$1/$(cksum <"$2" | cut -d' ' -f1)"
}

if [[ ! -d $corpus ]]; then
    mkdir -p "$corpus"/{obj,gltf}
    while read -r file; do
        seed obj "$file" "$models/OBJ/spider.mtl"
    done < <(find "$models/OBJ" -name '*.obj' -size -8k)
    while read -r file; do
        binary=${file%.*}.bin
        [[ -f $binary ]] || binary=$models/glTF2/BoxTextured-glTF/BoxTextured0.bin
        seed gltf "$file" "$binary"
    done < <(find "$models/glTF2" \( -name '*.gltf' -o -name '*.glb' \) -size -16k)
fi
for format in ${2:-obj gltf}; do
    "$build/tests/mesh_fuzzer" -max_total_time="${FUZZ_SECONDS:-120}" -max_len=16384 -timeout=10 \
        -artifact_prefix="$build/tests/" "$corpus/$format"
done
