#!/usr/bin/env bash
# Usage: meshes.sh [faces|edges|boxes|obj]...     (default: all)
set -euo pipefail
# shellcheck source=bench/common.sh
source bench/common.sh

# shards STAGE: against rewriting every vertex in each frame.
shards() {
    local side goal shader rewrite
    for side in cpu frame; do
        [[ $side == cpu ]] && goal=100 || goal=1
        read -r shader _ < <(measure $side "$programs/shards" shader "$1")
        read -r rewrite _ < <(measure $side "$programs/shards" rewrite "$1")
        echo "200,000 triangles shattering, $1, $side: $shader ms; rewritten $rewrite ms;" \
            "$(ratio "$rewrite" "$shader" $goal)"
    done
}

boxes() {
    local turning cpu frame draws
    for turning in "" turning; do
        read -r cpu _ < <(measure cpu "$programs/boxes" $turning)
        read -r frame draws < <(measure frame "$programs/boxes" $turning)
        echo "50,000 ${turning:+$turning }boxes: cpu $cpu ms, frame $frame ms, $draws draw calls (goal: at most 8)"
    done
}

obj() {
    local file=$programs/million.obj content koma peer time count peer_count
    for content in positions full; do
        "$programs/obj_load" "$file" $content
        koma=- peer=-
        for _ in 1 2 3; do
            read -r time count < <("$programs/obj_load" "$file")
            koma=$(least "$koma" "$time")
            read -r time peer_count < <("$programs/tinyobjloader" "$file")
            peer=$(least "$peer" "$time")
        done
        [[ $count == "$peer_count" ]]
        echo "An OBJ of $count triangles, $content: $koma ms; tinyobjloader $peer ms; $(ratio "$peer" "$koma" 1)"
    done
    rm "$file"
}

(($#)) || set -- faces edges boxes obj
for part; do
    case $part in
    faces | edges) shards "$part" ;;
    boxes) boxes ;;
    obj) obj ;;
    esac
done
