// The macros of 3D drawing.
#include <koma.h>

void use_solids(KmTexture texture, const KmVec3 *points, const uint32_t *indices);

void use_solids(KmTexture texture, const KmVec3 *points, const uint32_t *indices) {
    KmMesh mesh = km_mesh(points, 3);
    KmMesh indexed = km_mesh(points, 3, .normals = points, .indices = indices, .index_count = 3);
    km_mesh_update(mesh, points, 3);
    km_mesh_update(indexed, points, 3, .indices = indices, .index_count = 3);
    km_with(km_look_through3d(km_perspective(KM_Z_AXIS, KM_ORIGIN, 1)), km_rotate3d(KM_Y_AXIS, 1)) {
        km_draw3d(km_box(KM_X_AXIS, km_vec3(1, 2, 3)), KM_RED);
        km_draw3d(km_shards(km_shatter(mesh, KM_BLAST), KM_ORIGIN, 1, 0, 0), KM_RED,
                  .texture = texture, .source = {0, 0, 8, 8}, .gloss = 1, .glow = 0.5f,
                  .upright = true);
    }
}
