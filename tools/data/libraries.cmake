# Copies the shared libraries that PROGRAM needs, and a player's Linux may lack or have in another
# version, to OUTPUT/lib, and their licences to OUTPUT/licenses.
cmake_minimum_required(VERSION 4.4)

# Every desktop has these, and its graphics drivers and font settings need its own copies of them.
set(system c m dl rt pthread gcc_s "stdc\\+\\+" z expat png16 freetype fontconfig harfbuzz
  GL EGL OpenGL X11 xcb wayland-client drm gbm asound pulse)
list(TRANSFORM system REPLACE "(.+)" "^lib\\1[.]so")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${PROGRAM}" RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^ld-linux" ${system})

foreach(library ${libraries})
  cmake_path(GET library FILENAME name)
  file(REAL_PATH "${library}" library)
  file(MAKE_DIRECTORY "${OUTPUT}/lib" "${OUTPUT}/licenses")
  file(COPY_FILE "${library}" "${OUTPUT}/lib/${name}")

  # With /usr merged, dpkg may know the file by either path.
  string(REGEX REPLACE "^/usr/" "*/" pattern "${library}")
  execute_process(COMMAND dpkg-query --search "${pattern}" OUTPUT_VARIABLE package ERROR_QUIET)
  string(REGEX REPLACE ":.*" "" package "${package}")
  if(package AND EXISTS "/usr/share/doc/${package}/copyright")
    file(COPY_FILE "/usr/share/doc/${package}/copyright" "${OUTPUT}/licenses/${package}-LICENSE.txt")
  else()
    message(NOTICE "koma: add the licence of ${name} to the folder licenses by hand")
  endif()
endforeach()
