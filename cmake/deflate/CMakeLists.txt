# libdeflate without its programs. UPSTREAM is the folder of its source.
cmake_minimum_required(VERSION 4.4)
project(deflate C)

set(sources adler32 crc32 deflate_compress deflate_decompress gzip_decompress zlib_compress
  zlib_decompress utils arm/cpu_features x86/cpu_features)
list(TRANSFORM sources REPLACE "(.+)" "${UPSTREAM}/lib/\\1.c")
add_library(deflate STATIC ${sources})

install(TARGETS deflate)
install(FILES "${UPSTREAM}/libdeflate.h" TYPE INCLUDE)
