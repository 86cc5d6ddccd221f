# libunibreak ships only an Autotools build. UPSTREAM is the folder of its source.
cmake_minimum_required(VERSION 4.4)
project(unibreak C)

set(sources eastasianwidthdef emojidef graphemebreak linebreak linebreakdata linebreakdef
  unibreakbase unibreakdef wordbreak)
list(TRANSFORM sources REPLACE "(.+)" "${UPSTREAM}/src/\\1.c")
add_library(unibreak STATIC ${sources})

file(GLOB headers "${UPSTREAM}/src/*.h")
install(TARGETS unibreak)
install(FILES ${headers} TYPE INCLUDE)
