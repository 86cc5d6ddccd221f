# koma_web_page(TARGET program OUTPUT folder [TITLE text] [ASSETS folder] [FONT_PIECES folder])
# Adds the target PROGRAM_page, which fills OUTPUT with everything that a web server needs.
# Call it where the program is defined.
#   ASSETS        the program finds these files under the folder's own name, as in "assets/hero.png"
#   FONT_PIECES   where the rarely needed pieces of the fonts go, if several pages are to share them
function(koma_web_page)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "TARGET;TITLE;ASSETS;OUTPUT;FONT_PIECES" "")
  if(NOT TARGET "${arg_TARGET}" OR NOT arg_OUTPUT OR DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Usage: koma_web_page(TARGET program OUTPUT folder [TITLE text] [ASSETS folder])")
  endif()
  # A title such as "TARGET" was taken for a keyword.
  foreach(index RANGE 1 ${ARGC} 2)
    math(EXPR keyword "${index} - 1")
    if("${ARGV${keyword}}" STREQUAL "TITLE" AND index LESS ARGC)
      set(arg_TITLE "${ARGV${index}}")
    endif()
  endforeach()
  if("${arg_TITLE}" STREQUAL "")
    set(arg_TITLE "${arg_TARGET}")
  endif()
  if(arg_ASSETS)
    cmake_path(ABSOLUTE_PATH arg_ASSETS)
  endif()
  if(NOT arg_FONT_PIECES)
    set(arg_FONT_PIECES "${arg_OUTPUT}/fonts")
  endif()
  foreach(property WEB FONTS LICENCES)
    get_target_property(${property} koma::koma KOMA_${property})
  endforeach()

  if(NOT KOMA_NODE OR NOT KOMA_OBJDUMP)
    execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config${EMCC_SUFFIX}" LLVM_ROOT
      OUTPUT_VARIABLE llvm OUTPUT_STRIP_TRAILING_WHITESPACE)
    find_program(KOMA_NODE NAMES node nodejs HINTS "${llvm}" REQUIRED)
    find_program(KOMA_OBJDUMP llvm-objdump HINTS "${llvm}" REQUIRED)
  endif()

  # Through a file, where no character of the title means anything to CMake or to a shell.
  set(stem "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${arg_TARGET}")
  file(WRITE "${stem}-title.txt" "${arg_TITLE}")

  add_custom_command(TARGET ${arg_TARGET} PRE_LINK VERBATIM COMMAND_EXPAND_LISTS
    COMMAND "${KOMA_NODE}" "${WEB}/build/indirect_callers.mjs" "${KOMA_OBJDUMP}" "${stem}-indirect.json"
      "$<TARGET_OBJECTS:${arg_TARGET}>")
  target_link_options(${arg_TARGET} PRIVATE "-sASYNCIFY_ADD=@${stem}-indirect.json")

  add_custom_target(${arg_TARGET}_page ALL VERBATIM COMMAND_EXPAND_LISTS
    COMMENT "Making the page of ${arg_TARGET}"
    COMMAND "${KOMA_NODE}" "${WEB}/build/page.mjs" "--script=$<TARGET_FILE:${arg_TARGET}>"
      "--title-file=${stem}-title.txt" "--assets=${arg_ASSETS}" "--fonts=${FONTS}"
      "--licences=${LICENCES}" "--output=${arg_OUTPUT}" "--pieces=${arg_FONT_PIECES}"
      "$<TARGET_OBJECTS:${arg_TARGET}>")
  add_dependencies(${arg_TARGET}_page ${arg_TARGET})
endfunction()
