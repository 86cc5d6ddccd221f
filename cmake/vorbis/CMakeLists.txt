# libvorbis, for decoding. UPSTREAM is the folder of its source.
cmake_minimum_required(VERSION 4.4)
project(vorbis C)

set(sources bitrate block codebook envelope floor0 floor1 info lpc lsp mapping0 mdct psy registry res0
  sharedbook smallft synthesis window)
list(TRANSFORM sources REPLACE "(.+)" "${UPSTREAM}/lib/\\1.c")
add_library(vorbis STATIC ${sources} additions.c)
target_include_directories(vorbis PRIVATE "${UPSTREAM}/include" "${UPSTREAM}/lib")
target_compile_options(vorbis PRIVATE "-include${PROJECT_SOURCE_DIR}/vorbis_additions.h"
  -O2 -ffunction-sections -fdata-sections)
target_compile_definitions(vorbis PRIVATE $<$<NOT:$<BOOL:${WIN32}>>:HAVE_ALLOCA_H>)

install(TARGETS vorbis)
install(FILES vorbis_additions.h TYPE INCLUDE)
install(FILES "${UPSTREAM}/include/vorbis/codec.h" DESTINATION include/vorbis)
