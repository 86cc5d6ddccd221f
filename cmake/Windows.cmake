# What a program gets on Windows by linking Koma: no console window, no DLL of the compiler's, as much
# stack as on Linux, and a manifest that makes argv and paths UTF-8 and declares HiDPI awareness.
set(manifest "${CMAKE_CURRENT_LIST_DIR}/windows/koma.manifest")
set(KOMA_WINDOWED_OPTIONS -mwindows)
list(APPEND KOMA_PROGRAM_OPTIONS -static -Wl,--stack,8388608)

# The builder's folders mean nothing on Windows. These two serve a program in the top folder of
# the SDK, and the examples in the build tree.
if(CMAKE_CROSSCOMPILING)
  set_source_files_properties(src/text/font_folders.c PROPERTIES COMPILE_DEFINITIONS
    "KOMA_INSTALLED_FONTS=\"./share/koma/fonts\";KOMA_BUILD_FONTS=\"../fonts\"")
endif()

# An object of its own, since no symbol would pull a resource out of a library.
set(object "${PROJECT_BINARY_DIR}/manifest.o")
add_custom_command(OUTPUT "${object}" DEPENDS "${manifest}"
  COMMAND "${CMAKE_RC_COMPILER}" -O coff manifest.rc "${object}"
  WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/windows" VERBATIM)
add_custom_target(koma_manifest DEPENDS "${object}")
add_dependencies(koma koma_manifest)
target_link_libraries(koma INTERFACE "${object}")
list(PREPEND KOMA_BUNDLED_LIBRARIES "${object}")

# Parts of MinGW-w64's runtime end up in every program.
if(EXISTS /usr/share/doc/mingw-w64-common/copyright)
  set(notice "${PROJECT_BINARY_DIR}/mingw-w64-LICENSE.txt")
  file(COPY_FILE /usr/share/doc/mingw-w64-common/copyright "${notice}" ONLY_IF_DIFFERENT)
  list(APPEND KOMA_BUNDLED_LICENCES "${notice}")
endif()

if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # MinGW-w64's isnan and isfinite narrow their argument in a branch that is never taken.
  target_compile_options(koma PRIVATE -Wno-float-conversion)
  # With a section each, zeroed arrays would take room in the file.
  target_compile_options(koma PRIVATE -fno-data-sections)
endif()
