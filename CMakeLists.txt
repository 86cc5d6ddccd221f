cmake_minimum_required(VERSION 4.4)
project(koma VERSION 0.1.0 DESCRIPTION "A framework for games and creative coding in C" LANGUAGES C)

option(KOMA_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(KOMA_TOOL "Build the koma tool" ${PROJECT_IS_TOP_LEVEL})
option(KOMA_TESTS "Build the tests" OFF)
option(KOMA_BENCH "Build the benchmarks" OFF)
option(KOMA_WERROR "Treat warnings in the library's source as errors" OFF)

# The source is C23, and the public headers also suit C11. Cross-compilers lag behind.
set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(least_GNU 16)
if(MINGW)
  set(least_GNU 15)
endif()
set(least_Clang 19)
set(least_AppleClang 17)
set(least "${least_${CMAKE_C_COMPILER_ID}}")
if(NOT least OR CMAKE_C_COMPILER_VERSION VERSION_LESS least)
  message(FATAL_ERROR "Koma needs GCC 16, MinGW's GCC 15 or Clang 19, but ${CMAKE_C_COMPILER} is "
    "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}. See docs/setup.md.")
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Fonts.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
add_library(koma STATIC ${sources})
add_library(koma::koma ALIAS koma)
target_include_directories(koma PUBLIC include PRIVATE src "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(koma PRIVATE koma_dependencies)
if(CMAKE_CXX_COMPILER_LOADED)
  target_compile_features(koma INTERFACE cxx_std_20)
endif()
set_target_properties(koma PROPERTIES POSITION_INDEPENDENT_CODE ON)
set_source_files_properties(src/text/font_folders.c PROPERTIES COMPILE_DEFINITIONS
  "KOMA_INSTALLED_FONTS=\"${CMAKE_INSTALL_FULL_DATADIR}/koma/fonts\";KOMA_BUILD_FONTS=\"${KOMA_BUILD_FONTS}\"")

set(KOMA_WARNINGS -Wall -Wextra -Wpedantic -Wshadow)
target_compile_options(koma PRIVATE ${KOMA_WARNINGS} -Wconversion -Wdouble-promotion
  -Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wvla -Wformat=2 -Wundef
  $<$<BOOL:${KOMA_WERROR}>:-Werror>
  -fno-math-errno -fno-semantic-interposition -ffunction-sections -fdata-sections)
# Loading a vector from floats that were just stored one by one stalls every call.
set_source_files_properties(src/draw/figures.c src/draw/setters.c src/draw/queue.c src/draw/paint.c
  PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
# Their loops over pixels are written for the vectoriser, which GCC leaves idle below -O3.
set_source_files_properties(src/image/adjust.c src/image/filter.c src/image/png_writer.c
  src/image/rearrange.c src/image/premultiply.c PROPERTIES COMPILE_OPTIONS
  "$<$<NOT:$<CONFIG:Debug>>:-O3>;-fno-trapping-math")
# NanoSVG turns a broken file's numbers into integers unchecked, and copes with what comes out.
set_source_files_properties(src/image/svg/svg.c PROPERTIES COMPILE_OPTIONS
  "-fwrapv;-fno-sanitize=float-cast-overflow,shift;-Wno-missing-prototypes")
# Expat 2.9 deprecates a call whose successor older releases lack.
set_source_files_properties(src/image/svg/tree.c PROPERTIES COMPILE_OPTIONS -Wno-deprecated-declarations)
# stb_image declares the functions of the formats that are left out of it.
set_source_files_properties(src/image/tga.c PROPERTIES COMPILE_OPTIONS -Wno-unused-function)
# A program that forgot to choose a build type should still draw at full speed.
target_compile_options(koma PRIVATE $<$<CONFIG:>:-O2>)

# One file is compiled for AVX2, and is used only where the processor has that.
include(CheckCCompilerFlag)
check_c_compiler_flag("-Werror -mavx2 -mfma" KOMA_AVX2)
if(KOMA_AVX2 AND NOT EMSCRIPTEN)
  # Packing pairs of floats makes loads wait on stores. MinGW's GCC misaligns vectors on the stack.
  set_property(SOURCE src/render/cpu/avx2_painter.c PROPERTY COMPILE_OPTIONS
    -mavx2 -mfma -ffp-contract=fast -fno-tree-slp-vectorize
    $<$<AND:$<PLATFORM_ID:Windows>,$<C_COMPILER_ID:GNU>>:-Wa$<COMMA>-muse-unaligned-vector-move>)
endif()

# Link options for every program, and for those whose target does not set the property KOMA_CONSOLE.
set(KOMA_PROGRAM_OPTIONS "")
set(KOMA_WINDOWED_OPTIONS "")
if(WIN32)
  include(cmake/Windows.cmake)
elseif(EMSCRIPTEN)
  include(cmake/Web.cmake)
endif()
set(koma_link_options ${KOMA_PROGRAM_OPTIONS})
foreach(option ${KOMA_WINDOWED_OPTIONS})
  list(APPEND koma_link_options "$<$<NOT:$<BOOL:$<TARGET_PROPERTY:KOMA_CONSOLE>>>:${option}>")
endforeach()
target_link_options(koma INTERFACE ${koma_link_options})

include(cmake/Install.cmake)

if(KOMA_TOOL AND NOT EMSCRIPTEN)
  add_subdirectory(tools)
endif()
if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_PACKAGE_FILE_NAME "koma-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
  include(CPack)
endif()
if(KOMA_EXAMPLES)
  add_subdirectory(examples)
endif()
if(KOMA_BENCH)
  add_subdirectory(bench)
endif()
if(KOMA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
