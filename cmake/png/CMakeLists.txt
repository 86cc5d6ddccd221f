# libpng's reader, without colour management or metadata. UPSTREAM is the folder of its source.
cmake_minimum_required(VERSION 4.4)
project(png C)

set(unused "WRITE[A-Za-z0-9_]*" "SIMPLIFIED[A-Z_]*" PROGRESSIVE_READ STDIO CONSOLE_IO WARNINGS
  INFO_IMAGE MNG_FEATURES INCH_CONVERSIONS CONVERT_tIME TIME_RFC1123 SAVE_INT_32 COLORSPACE GAMMA
  ALPHA_MODE BACKGROUND RGB_TO_GRAY QUANTIZE SHIFT TEXT COMPRESSED_TEXT
  bKGD cHRM cICP cLLI gAMA hIST iCCP iTXt mDCV oFFs pCAL pHYs sBIT sCAL sPLT sRGB tEXt tIME zTXt)
list(JOIN unused "|" unused)
file(READ "${UPSTREAM}/scripts/pnglibconf.h.prebuilt" settings)
string(REGEX REPLACE "#define PNG_(READ_)?(${unused})_SUPPORTED" "" settings "${settings}")
file(WRITE "${PROJECT_BINARY_DIR}/pnglibconf.h" "${settings}")

set(sources png pngerror pngget pngmem pngread pngrio pngrtran pngrutil pngset pngtrans)
list(TRANSFORM sources REPLACE "(.+)" "${UPSTREAM}/\\1.c")
add_library(png STATIC ${sources})
target_include_directories(png PRIVATE "${PROJECT_BINARY_DIR}")
target_compile_definitions(png PRIVATE PNG_ARM_NEON_OPT=0)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_sources(png PRIVATE "${UPSTREAM}/intel/intel_init.c" "${UPSTREAM}/intel/filter_sse2_intrinsics.c")
  target_compile_definitions(png PRIVATE PNG_INTEL_SSE)
endif()

install(TARGETS png)
install(FILES "${UPSTREAM}/png.h" "${UPSTREAM}/pngconf.h" "${PROJECT_BINARY_DIR}/pnglibconf.h" TYPE INCLUDE)
