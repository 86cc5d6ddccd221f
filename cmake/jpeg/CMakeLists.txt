# libjpeg-turbo's library without its programs. UPSTREAM is the folder of its source.
cmake_minimum_required(VERSION 4.4)
project(jpeg C)

foreach(unused ENABLE_SHARED WITH_TURBOJPEG WITH_ARITH_ENC)
  set(${unused} OFF CACHE BOOL "")
endforeach()
if(EMSCRIPTEN)
  set(WITH_SIMD OFF CACHE BOOL "")
  set(FORCE_INLINE OFF CACHE BOOL "")
endif()
add_subdirectory("${UPSTREAM}" upstream EXCLUDE_FROM_ALL)
set_target_properties(jpeg-static PROPERTIES EXCLUDE_FROM_ALL OFF OUTPUT_NAME jpeg)

install(TARGETS jpeg-static)
install(FILES "${UPSTREAM}/jpeglib.h" "${UPSTREAM}/jerror.h" "${UPSTREAM}/jmorecfg.h"
  "${PROJECT_BINARY_DIR}/upstream/jconfig.h" TYPE INCLUDE)
