# How a dependency is obtained. One that the system lacks or has too old, and every one when
# cross-compiling, is built once per target into a cache outside the build tree, from the source that
# scripts/setup.sh left there or else upstream's.
include(FetchContent)
# On Windows a game is one file, so MSYS2's DLLs will not do.
if(NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
  set(koma_may_use_system ON)
  find_package(PkgConfig QUIET)
endif()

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

# What the calls below fill: the system's pkg-config modules, and what is installed with Koma.
# The static libraries are in the order for linking.
set(KOMA_SYSTEM_MODULES "")
set(KOMA_BUNDLED_LIBRARIES "")
set(KOMA_BUNDLED_LICENCES "")
set(KOMA_BUNDLED_INCLUDES "")

set(dependency_type Release)
if(EMSCRIPTEN)
  set(dependency_type MinSizeRel)
  set(dependency_flags "-Os -DNDEBUG")
elseif(MINGW)
  set(dependency_flags "-O2 -DNDEBUG")
else()
  set(dependency_flags "-O2 -DNDEBUG -ffunction-sections -fdata-sections")
endif()
set(KOMA_DEPENDENCY_FLAGS "" CACHE STRING "More compiler flags for bundled libraries, such as a sanitizer")
if(KOMA_DEPENDENCY_FLAGS)
  string(APPEND dependency_flags " ${KOMA_DEPENDENCY_FLAGS}")
  string(MAKE_C_IDENTIFIER "${KOMA_DEPENDENCY_FLAGS}" variant)
  string(APPEND koma_built "${variant}")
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

# Reads the arg_ variables of koma_require.
function(koma_build_into prefix name)
  koma_fetch(${name} ${arg_FETCH})
  set(source "${${name}_SOURCE_DIR}")
  if(NOT arg_PROJECT)
    set(arg_PROJECT .)
  endif()
  cmake_path(ABSOLUTE_PATH arg_PROJECT BASE_DIRECTORY "${source}" NORMALIZE)

  message(NOTICE "koma: building ${name} into ${prefix} (only once; SDL and HarfBuzz take a minute or two)")
  set(work "${prefix}.build")
  file(REMOVE_RECURSE "${work}" "${prefix}")
  string(TOUPPER "${dependency_type}" type)
  foreach(language C CXX)
    file(APPEND "${work}/settings.cmake"
      "set(CMAKE_${language}_FLAGS_${type} [[${dependency_flags} ${arg_FLAGS}]] CACHE STRING \"\")\n"
      "set(CMAKE_${language}_STANDARD_INCLUDE_DIRECTORIES [[${KOMA_BUNDLED_INCLUDES}]] CACHE STRING \"\")\n")
  endforeach()
  if(NOT EMSCRIPTEN)
    list(PREPEND arg_OPTIONS -DCMAKE_POSITION_INDEPENDENT_CODE=ON)
  endif()
  # The host's flags and pkg-config modules are not the target's.
  if(CMAKE_CROSSCOMPILING)
    set(environment --unset=CFLAGS --unset=CXXFLAGS --unset=LDFLAGS --unset=PKG_CONFIG_PATH
      "PKG_CONFIG_LIBDIR=${work}")
  endif()
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  koma_run("${work}/configure.log" ${CMAKE_COMMAND} -E env ${environment}
    ${CMAKE_COMMAND} -C "${work}/settings.cmake" -S "${arg_PROJECT}" -B "${work}" -G "${CMAKE_GENERATOR}"
    -DCMAKE_POLICY_VERSION_MINIMUM=3.5 # or CMake 4 refuses libjpeg-turbo's project
    -DCMAKE_BUILD_TYPE=${dependency_type} "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}"
    "-DCMAKE_INSTALL_PREFIX=${prefix}" -DCMAKE_INSTALL_LIBDIR:PATH=lib "-DUPSTREAM=${source}" ${arg_OPTIONS})
  koma_run("${work}/build.log" ${CMAKE_COMMAND} --build "${work}" --config ${dependency_type} --parallel ${cores})
  koma_run("${work}/install.log" ${CMAKE_COMMAND} --install "${work}" --config ${dependency_type})
  file(REMOVE_RECURSE "${work}")

  list(TRANSFORM arg_NOTICES PREPEND "${source}/")
  file(GLOB licences "${source}/LICEN[CS]E*" "${source}/COPYING")
  foreach(licence ${licences} ${arg_NOTICES})
    file(READ "${licence}" text)
    file(APPEND "${prefix}/${name}-LICENSE.txt" "${text}\n")
  endforeach()
endfunction()

# koma_require(name LIBRARY stem FETCH ...
#   [MODULE pkg-config-names AT_LEAST version]   what will do instead, unless cross-compiling or on Windows
#   [PROJECT dir]                                the CMake project, if it is not at the source's top
#   [OPTIONS ...] [FLAGS "for the compiler"]
#   [NOTICES files])                             what the licence needs besides LICENSE* and COPYING
# A library may use those that were required before it.
function(koma_require name)
  cmake_parse_arguments(arg "" "AT_LEAST;LIBRARY;PROJECT;FLAGS" "MODULE;FETCH;OPTIONS;NOTICES" ${ARGN})
  if(arg_MODULE AND PKG_CONFIG_FOUND AND koma_may_use_system)
    list(TRANSFORM arg_MODULE APPEND ">=${arg_AT_LEAST}" OUTPUT_VARIABLE wanted)
    pkg_check_modules(system_${name} QUIET ${wanted})
    if(system_${name}_FOUND)
      set(KOMA_SYSTEM_MODULES ${KOMA_SYSTEM_MODULES} ${arg_MODULE} PARENT_SCOPE)
      return()
    endif()
  endif()

  set(recipe "${arg_FETCH} ${arg_OPTIONS} ${arg_NOTICES} ${dependency_flags} ${arg_FLAGS}")
  if(IS_ABSOLUTE "${arg_PROJECT}")
    file(GLOB project_files "${arg_PROJECT}/*")
    foreach(file ${project_files})
      file(MD5 "${file}" hash)
      string(APPEND recipe "${hash}")
    endforeach()
  endif()
  string(MD5 recipe "${recipe}")

  set(prefix "${koma_built}/${name}")
  set(library "${prefix}/lib/${CMAKE_STATIC_LIBRARY_PREFIX}${arg_LIBRARY}${CMAKE_STATIC_LIBRARY_SUFFIX}")
  file(LOCK "${prefix}.lock" GUARD FUNCTION)
  # This file marks a finished build, and a change to the recipe changes its name.
  if(NOT EXISTS "${prefix}/${recipe}.done" OR NOT EXISTS "${library}")
    koma_build_into("${prefix}" ${name})
    file(TOUCH "${prefix}/${recipe}.done")
  endif()
  set(KOMA_BUNDLED_LIBRARIES "${library}" ${KOMA_BUNDLED_LIBRARIES} PARENT_SCOPE)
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
