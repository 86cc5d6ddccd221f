target_link_options(mesh_scene_test PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
koma_add_fuzzer(mesh SOURCES "mesh/gltf*.c" mesh/obj.c mesh/mtl.c mesh/wavefront.c mesh/polygon.c
  mesh/model.c mesh/mesh.c)
