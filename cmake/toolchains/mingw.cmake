# For 64-bit Windows: the MinGW-w64 that scripts/setup.sh put in Koma's cache, or else the one on the PATH.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

set(triple x86_64-w64-mingw32)
find_program(KOMA_MINGW ${triple}-gcc NO_CMAKE_FIND_ROOT_PATH HINTS "$ENV{KOMA_CACHE}/mingw/bin"
  "$ENV{XDG_CACHE_HOME}/koma/mingw/bin" "$ENV{HOME}/.cache/koma/mingw/bin")
if(NOT KOMA_MINGW)
  message(FATAL_ERROR "Building for Windows needs MinGW-w64's GCC 15 or later. Put its ${triple}-gcc "
    "on the PATH, or run Koma's scripts/setup.sh windows.")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES KOMA_MINGW)

cmake_path(GET KOMA_MINGW PARENT_PATH mingw_folder)
set(CMAKE_C_COMPILER "${KOMA_MINGW}")
set(CMAKE_CXX_COMPILER "${mingw_folder}/${triple}-g++")
set(CMAKE_RC_COMPILER "${mingw_folder}/${triple}-windres")

list(APPEND CMAKE_FIND_ROOT_PATH "${mingw_folder}/../${triple}")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
