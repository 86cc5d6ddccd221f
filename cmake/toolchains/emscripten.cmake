# For the web: the Emscripten on the PATH, or else the one that scripts/setup.sh put in Koma's cache.
find_program(KOMA_EMCC emcc NO_CMAKE_FIND_ROOT_PATH PATHS "$ENV{KOMA_CACHE}/emscripten/bin"
  "$ENV{XDG_CACHE_HOME}/koma/emscripten/bin" "$ENV{HOME}/.cache/koma/emscripten/bin")
if(NOT KOMA_EMCC)
  message(FATAL_ERROR "Building for the web needs Emscripten. Put its emcc on the PATH, "
    "or run Koma's scripts/setup.sh web.")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES KOMA_EMCC)

file(REAL_PATH "${KOMA_EMCC}" emcc)
cmake_path(GET emcc PARENT_PATH emcc_folder)
# The second folder is where Debian's package has it.
find_file(KOMA_EMSCRIPTEN_TOOLCHAIN cmake/Modules/Platform/Emscripten.cmake REQUIRED
  PATHS "${emcc_folder}" "${emcc_folder}/../share/emscripten" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
include("${KOMA_EMSCRIPTEN_TOOLCHAIN}")
