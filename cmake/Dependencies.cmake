# Finds each dependency on the system. One that is missing or too old is built once per target into
# a cache outside the build tree, from the source that scripts/setup.sh left there or else upstream's.
include(FetchContent)
find_package(PkgConfig REQUIRED)

if(DEFINED ENV{KOMA_CACHE})
  set(default_cache "$ENV{KOMA_CACHE}")
elseif(DEFINED ENV{XDG_CACHE_HOME})
  set(default_cache "$ENV{XDG_CACHE_HOME}/koma")
elseif(DEFINED ENV{LOCALAPPDATA})
  set(default_cache "$ENV{LOCALAPPDATA}/koma")
else()
  set(default_cache "$ENV{HOME}/.cache/koma")
endif()
set(KOMA_CACHE "${default_cache}" CACHE PATH "Where dependencies' sources and builds are kept")
set(koma_built "${KOMA_CACHE}/${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")

# Filled below: pkg-config modules of the system, and static libraries that are installed with Koma.
set(KOMA_SYSTEM_MODULES freetype2 harfbuzz fribidi libpng libjpeg libwebp libwebpdemux libdeflate expat)
set(KOMA_BUNDLED_LIBRARIES "")
set(KOMA_BUNDLED_LICENCES "")
set(KOMA_BUNDLED_INCLUDES "")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(APPEND KOMA_SYSTEM_MODULES fontconfig)
endif()

function(koma_run log)
  execute_process(COMMAND ${ARGN} OUTPUT_FILE "${log}" ERROR_FILE "${log}" RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "Building a dependency failed; its output is in ${log}")
  endif()
endfunction()

# Sets NAME_SOURCE_DIR. The other arguments are those of FetchContent_Declare.
macro(koma_fetch name)
  string(TOUPPER "${name}" upper)
  if(NOT FETCHCONTENT_SOURCE_DIR_${upper} AND IS_DIRECTORY "${KOMA_CACHE}/src/${name}")
    set(FETCHCONTENT_SOURCE_DIR_${upper} "${KOMA_CACHE}/src/${name}")
  endif()
  # A SOURCE_SUBDIR that does not exist makes FetchContent fetch without adding the project to ours.
  FetchContent_Declare(${name} ${ARGN} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
endmacro()

function(koma_build_into prefix name)
  cmake_parse_arguments(arg "" "PROJECT" "FETCH;OPTIONS" ${ARGN})
  koma_fetch(${name} ${arg_FETCH})
  set(project "${${name}_SOURCE_DIR}")
  if(arg_PROJECT)
    set(project "${arg_PROJECT}")
  endif()

  message(NOTICE "koma: building ${name} into ${prefix} (only once; SDL takes a minute or two)")
  set(work "${prefix}.build")
  file(MAKE_DIRECTORY "${work}")
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  koma_run("${work}/configure.log" ${CMAKE_COMMAND} -S "${project}" -B "${work}" -G "${CMAKE_GENERATOR}"
    -DCMAKE_BUILD_TYPE=Release "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}"
    "-DCMAKE_INSTALL_PREFIX=${prefix}" -DCMAKE_INSTALL_LIBDIR=lib
    -DCMAKE_POSITION_INDEPENDENT_CODE=ON "-DUPSTREAM=${${name}_SOURCE_DIR}" ${arg_OPTIONS})
  koma_run("${work}/build.log" ${CMAKE_COMMAND} --build "${work}" --config Release --parallel ${cores})
  koma_run("${work}/install.log" ${CMAKE_COMMAND} --install "${work}" --config Release)
  file(GLOB licence "${${name}_SOURCE_DIR}/LICEN[CS]E*" "${${name}_SOURCE_DIR}/COPYING")
  list(GET licence 0 licence)
  file(COPY_FILE "${licence}" "${prefix}/${name}-LICENSE.txt")
  file(REMOVE_RECURSE "${work}")
endfunction()

# koma_require(name MODULE pkg-config-name AT_LEAST version LIBRARY stem FETCH ... [PROJECT dir] [OPTIONS ...])
function(koma_require name)
  cmake_parse_arguments(arg "" "MODULE;AT_LEAST;LIBRARY" "" ${ARGN})
  if(arg_MODULE)
    pkg_check_modules(system_${name} QUIET "${arg_MODULE}>=${arg_AT_LEAST}")
  endif()
  if(system_${name}_FOUND)
    set(KOMA_SYSTEM_MODULES ${KOMA_SYSTEM_MODULES} ${arg_MODULE} PARENT_SCOPE)
    return()
  endif()
  set(prefix "${koma_built}/${name}")
  file(LOCK "${prefix}.lock" GUARD FUNCTION)
  # The licence is copied last, so it marks a finished build.
  if(NOT EXISTS "${prefix}/${name}-LICENSE.txt")
    koma_build_into("${prefix}" ${name} ${arg_UNPARSED_ARGUMENTS})
  endif()
  set(library "${prefix}/lib/${CMAKE_STATIC_LIBRARY_PREFIX}${arg_LIBRARY}${CMAKE_STATIC_LIBRARY_SUFFIX}")
  set(KOMA_BUNDLED_LIBRARIES ${KOMA_BUNDLED_LIBRARIES} "${library}" PARENT_SCOPE)
  set(KOMA_BUNDLED_LICENCES ${KOMA_BUNDLED_LICENCES} "${prefix}/${name}-LICENSE.txt" PARENT_SCOPE)
  set(KOMA_BUNDLED_INCLUDES ${KOMA_BUNDLED_INCLUDES} "${prefix}/include" PARENT_SCOPE)
endfunction()

# A library that is only headers, which one of Koma's sources compiles. `licence` is the file that has it.
function(koma_require_headers name folder licence)
  koma_fetch(${name} ${ARGN})
  set(notice "${PROJECT_BINARY_DIR}/${name}-LICENSE.txt")
  file(COPY_FILE "${${name}_SOURCE_DIR}/${licence}" "${notice}" ONLY_IF_DIFFERENT)
  set(KOMA_BUNDLED_LICENCES ${KOMA_BUNDLED_LICENCES} "${notice}" PARENT_SCOPE)
  set(KOMA_BUNDLED_INCLUDES ${KOMA_BUNDLED_INCLUDES} "${${name}_SOURCE_DIR}/${folder}" PARENT_SCOPE)
endfunction()

koma_require(sdl3 MODULE sdl3 AT_LEAST 3.2 LIBRARY SDL3
  FETCH URL https://github.com/libsdl-org/SDL/releases/download/release-3.2.10/SDL3-3.2.10.tar.gz
        URL_HASH SHA256=f87be7b4dec66db4098e9c167b2aa34e2ca10aeb5443bdde95ae03185ed513e0
  OPTIONS -DSDL_STATIC=ON -DSDL_SHARED=OFF -DSDL_TEST_LIBRARY=OFF -DSDL_GPU=OFF -DSDL_VULKAN=OFF
          -DSDL_CAMERA=OFF)

koma_require(unibreak MODULE libunibreak AT_LEAST 5 LIBRARY unibreak
  FETCH GIT_REPOSITORY https://github.com/adah1972/libunibreak.git GIT_TAG libunibreak_6_1
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/unibreak")

koma_require(giflib MODULE libgif AT_LEAST 5.1 LIBRARY gif
  FETCH GIT_REPOSITORY https://git.code.sf.net/p/giflib/code GIT_TAG 5.2.2
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/giflib")

koma_require_headers(nanosvg src LICENSE.txt
  GIT_REPOSITORY https://github.com/memononen/nanosvg.git GIT_TAG ea6a6ac)
koma_require_headers(qoi . qoi.h GIT_REPOSITORY https://github.com/phoboslab/qoi.git GIT_TAG 4bc071df7811)
koma_require_headers(stb . LICENSE GIT_REPOSITORY https://github.com/nothings/stb.git GIT_TAG 5c20573)

koma_require(yyjson MODULE yyjson AT_LEAST 0.10 LIBRARY yyjson
  FETCH GIT_REPOSITORY https://github.com/ibireme/yyjson.git GIT_TAG 0.10.0
  OPTIONS -DYYJSON_DISABLE_UTILS=ON)

# A system's build would have other settings, and no Vorbis.
koma_require(miniaudio LIBRARY miniaudio
  FETCH GIT_REPOSITORY https://github.com/mackron/miniaudio.git GIT_TAG 0.11.22
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/miniaudio")

pkg_check_modules(koma_system REQUIRED IMPORTED_TARGET GLOBAL ${KOMA_SYSTEM_MODULES})
find_package(Threads REQUIRED)
set(KOMA_PLATFORM_LIBRARIES m ${CMAKE_DL_LIBS})

# What the library's own sources, and the tests and benchmarks that reach past it, compile against.
add_library(koma_dependencies INTERFACE)
target_include_directories(koma_dependencies SYSTEM INTERFACE ${KOMA_BUNDLED_INCLUDES})
target_link_libraries(koma_dependencies INTERFACE
  ${KOMA_BUNDLED_LIBRARIES} PkgConfig::koma_system Threads::Threads ${KOMA_PLATFORM_LIBRARIES})
