#!/usr/bin/env bash
# Builds the TOML fuzzer and runs it. Its corpus stays in the build folder, and grows with each run.
# Usage: fuzz.sh BUILD_FOLDER [SECONDS]     (default: ten minutes)
set -euo pipefail
readonly build=$1 corpus=$1/tests/data_corpus

cmake --build "$build" --target build_data_fuzzer
mkdir -p "$corpus"
cp "$(dirname "$0")/../../examples/assets/config.toml" "$corpus"
seeds=()
[[ ${KOMA_TEST_DATA:-} ]] && seeds=("$KOMA_TEST_DATA/toml-test")
"$build/tests/data_fuzzer" -max_total_time="${2:-600}" -max_len=2048 -timeout=10 \
    -artifact_prefix="$build/tests/" "$corpus" "${seeds[@]}"
