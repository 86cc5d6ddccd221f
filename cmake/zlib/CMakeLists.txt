# zlib's decompressor, for libpng and the fonts on the web. UPSTREAM is the folder of its source.
cmake_minimum_required(VERSION 4.4)
project(zlib C)

set(sources adler32 crc32 inffast inflate inftrees uncompr zutil)
list(TRANSFORM sources REPLACE "(.+)" "${UPSTREAM}/\\1.c")
add_library(z STATIC ${sources})
target_compile_definitions(z PRIVATE NO_GZIP $<$<CONFIG:MinSizeRel>:Z_TESTN=1 Z_TESTW=4>)

install(TARGETS z)
install(FILES "${UPSTREAM}/zlib.h" "${UPSTREAM}/zconf.h" TYPE INCLUDE)
