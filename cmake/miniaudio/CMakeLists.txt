# miniaudio's decoders and nothing else: SDL has the devices. UPSTREAM is the folder of its source.
cmake_minimum_required(VERSION 4.4)
project(miniaudio C)

add_library(miniaudio STATIC decoders.c)
target_include_directories(miniaudio PRIVATE "${UPSTREAM}")
target_compile_options(miniaudio PRIVATE
  -O2 -ffunction-sections -fdata-sections)

install(TARGETS miniaudio)
install(FILES miniaudio_decoders.h "${UPSTREAM}/miniaudio.h" TYPE INCLUDE)
