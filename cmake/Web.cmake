# What a program gets on the web by linking Koma, and the means to make its page.

# Asyncify lets km_frame return to the browser. It is kept to the functions that lead to km_frame by
# direct calls, so that drawing pays nothing; koma_web_page adds the program's own indirect ones.
list(APPEND KOMA_PROGRAM_OPTIONS -sASYNCIFY -sASYNCIFY_IGNORE_INDIRECT -sASYNCIFY_STACK_SIZE=262144
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS -sENVIRONMENT=web
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sEXIT_RUNTIME -sDEFAULT_TO_CXX=0
  -sMODULARIZE -sEXPORT_NAME=createProgram -sEXPORTED_RUNTIME_METHODS=FS)
target_compile_options(koma PRIVATE -msimd128 -Wno-unused-command-line-argument
  -Wno-enum-float-conversion -Wno-double-promotion)

# FreeType reads all of a CFF font's subroutines as it opens it. With those written out in each
# glyph, a page can start with less than half as much.
find_program(KOMA_HB_SUBSET hb-subset)
if(NOT KOMA_HB_SUBSET)
  message(FATAL_ERROR "Building Koma for the web needs HarfBuzz's hb-subset. Install it, or run scripts/setup.sh web.")
endif()
set(web_fonts "${PROJECT_BINARY_DIR}/web/fonts")
file(COPY "${KOMA_BUILD_FONTS}/" DESTINATION "${web_fonts}" PATTERN *.otf EXCLUDE)
file(GLOB cff_fonts RELATIVE "${KOMA_BUILD_FONTS}" "${KOMA_BUILD_FONTS}/*.otf")
foreach(font ${cff_fonts})
  if("${KOMA_BUILD_FONTS}/${font}" IS_NEWER_THAN "${web_fonts}/${font}")
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND "${KOMA_HB_SUBSET}" "${KOMA_BUILD_FONTS}/${font}"
      --unicodes=* --glyphs=* --layout-features=* --name-IDs=* --notdef-outline --retain-gids
      --desubroutinize --no-hinting "--output-file=${web_fonts}/${font}")
  endif()
endforeach()
set(KOMA_BUILD_FONTS "${web_fonts}")

set(notice "${PROJECT_BINARY_DIR}/emscripten-LICENSE.txt")
file(READ "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT" musl_licence)
find_file(KOMA_EMSCRIPTEN_LICENCE NAMES LICENSE copyright REQUIRED
  PATHS "${EMSCRIPTEN_ROOT_PATH}" /usr/share/doc/emscripten NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
file(COPY_FILE "${KOMA_EMSCRIPTEN_LICENCE}" "${notice}")
file(APPEND "${notice}" "\n${musl_licence}")
list(APPEND KOMA_BUNDLED_LICENCES "${notice}")

file(COPY "${PROJECT_SOURCE_DIR}/LICENSE" ${KOMA_BUNDLED_LICENCES} DESTINATION "${PROJECT_BINARY_DIR}/licenses")
set_target_properties(koma PROPERTIES POSITION_INDEPENDENT_CODE OFF KOMA_WEB "${PROJECT_SOURCE_DIR}/web"
  KOMA_FONTS "${KOMA_BUILD_FONTS}" KOMA_LICENCES "${PROJECT_BINARY_DIR}/licenses")
include("${CMAKE_CURRENT_LIST_DIR}/WebPage.cmake")

install(DIRECTORY web/page web/build DESTINATION "${CMAKE_INSTALL_DATADIR}/koma/web")
install(FILES cmake/WebPage.cmake cmake/toolchains/emscripten.cmake
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/koma")
