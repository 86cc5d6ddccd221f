# giflib ships only a Makefile, and Koma needs only its decoder. UPSTREAM is the folder of its source.
cmake_minimum_required(VERSION 3.25)
project(giflib C)

set(sources dgif_lib gif_err gifalloc openbsd-reallocarray)
list(TRANSFORM sources REPLACE "(.+)" "${UPSTREAM}/\\1.c")
add_library(gif STATIC ${sources})

install(TARGETS gif)
install(FILES "${UPSTREAM}/gif_lib.h" TYPE INCLUDE)
