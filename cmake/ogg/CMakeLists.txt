# libogg's reader of bits, which is all that libvorbis needs of it. UPSTREAM is the folder of its source.
cmake_minimum_required(VERSION 4.4)
project(ogg C)

set(INCLUDE_STDINT_H 1)
set(INCLUDE_INTTYPES_H 0)
set(INCLUDE_SYS_TYPES_H 0)
foreach(bits 16 32 64)
  set(SIZE${bits} int${bits}_t)
  set(USIZE${bits} uint${bits}_t)
endforeach()
configure_file("${UPSTREAM}/include/ogg/config_types.h.in" ogg/config_types.h @ONLY)

add_library(ogg STATIC "${UPSTREAM}/src/bitwise.c")
target_include_directories(ogg PRIVATE "${UPSTREAM}/include" "${PROJECT_BINARY_DIR}")

install(TARGETS ogg)
install(FILES "${UPSTREAM}/include/ogg/ogg.h" "${UPSTREAM}/include/ogg/os_types.h"
  "${PROJECT_BINARY_DIR}/ogg/config_types.h" DESTINATION include/ogg)
