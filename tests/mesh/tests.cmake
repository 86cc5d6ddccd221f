koma_add_fuzzer(mesh SOURCES "mesh/gltf*.c" mesh/obj.c mesh/mtl.c mesh/wavefront.c mesh/polygon.c
  mesh/model.c mesh/mesh.c)
