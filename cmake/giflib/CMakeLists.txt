# giflib ships only a Makefile. UPSTREAM is the folder of its source.
cmake_minimum_required(VERSION 4.4)
project(giflib C)

set(sources dgif_lib egif_lib gif_hash gif_err gifalloc openbsd-reallocarray)
list(TRANSFORM sources REPLACE "(.+)" "${UPSTREAM}/\\1.c")
add_library(gif STATIC ${sources})

install(TARGETS gif)
install(FILES "${UPSTREAM}/gif_lib.h" TYPE INCLUDE)
