# HarfBuzz's OpenType shaper, needing no C++ runtime. UPSTREAM is the folder of its source.
cmake_minimum_required(VERSION 4.4)
project(harfbuzz CXX)

add_library(harfbuzz STATIC "${UPSTREAM}/src/harfbuzz.cc")
target_compile_features(harfbuzz PRIVATE cxx_std_11)
target_include_directories(harfbuzz PRIVATE .)
target_compile_definitions(harfbuzz PRIVATE HB_LEAN HAVE_CONFIG_OVERRIDE_H)
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics -w)

file(GLOB headers "${UPSTREAM}/src/hb*.h")
install(TARGETS harfbuzz)
install(FILES ${headers} TYPE INCLUDE)
