#!/usr/bin/env bash
# Runs the TOML fuzzer. Its corpus stays in the build folder, and grows with each run.
# Usage: [FUZZ_SECONDS=120] fuzz.sh BUILD_FOLDER
set -euo pipefail
readonly build=$1 corpus=$1/tests/data_corpus

mkdir -p "$corpus"
cp "$(dirname "$0")/../../examples/assets/config.toml" "$corpus"
seeds=()
[[ ${KOMA_TEST_DATA:-} ]] && seeds=("$KOMA_TEST_DATA/toml-test")
"$build/tests/data_fuzzer" -max_total_time="${FUZZ_SECONDS:-120}" -max_len=2048 -timeout=10 \
    -artifact_prefix="$build/tests/" "$corpus" "${seeds[@]}"
