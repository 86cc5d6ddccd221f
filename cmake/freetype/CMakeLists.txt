# FreeType for unhinted TrueType and OpenType, with colour. UPSTREAM is the folder of its source.
cmake_minimum_required(VERSION 4.4)
project(freetype C)

set(unused USE_LZW USE_ZLIB ADOBE_GLYPH_LIST MAC_FONTS GUESSING_EMBEDDED_RFORK INCREMENTAL SVG BDF
  ENVIRONMENT_PROPERTIES SUBPIXEL_RENDERING SUBPIXEL_HINTING)
# Without hinting, only a few old Chinese system fonts need it, and a browser offers none of those.
if(EMSCRIPTEN)
  list(APPEND unused BYTECODE_INTERPRETER)
endif()
list(JOIN unused "|" unused)
file(READ "${UPSTREAM}/include/freetype/config/ftoption.h" options)
string(REGEX REPLACE "\n#define [FT]T_CONFIG_OPTION_(${unused})\n" "\n" options "${options}")
set(settings "${PROJECT_BINARY_DIR}/include/freetype/config")
file(WRITE "${settings}/ftoption.h" "${options}#define FT_CONFIG_OPTION_USE_PNG\n")
file(WRITE "${settings}/ftmodule.h" [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])

set(sources base/ftbase base/ftbitmap base/ftdebug base/ftinit base/ftmm base/ftsystem
  cff/cff psaux/psaux psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM sources REPLACE "(.+)" "${UPSTREAM}/src/\\1.c")
add_library(freetype STATIC ${sources})
target_include_directories(freetype PRIVATE "${PROJECT_BINARY_DIR}/include" "${UPSTREAM}/include")
target_compile_definitions(freetype PRIVATE FT2_BUILD_LIBRARY)

install(TARGETS freetype)
install(DIRECTORY "${UPSTREAM}/include/" TYPE INCLUDE REGEX "internal$|config/ft(option|module).h" EXCLUDE)
install(DIRECTORY "${PROJECT_BINARY_DIR}/include/" TYPE INCLUDE)
