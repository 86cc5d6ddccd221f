include(CMakePackageConfigHelpers)

install(TARGETS koma)
install(DIRECTORY include/ TYPE INCLUDE)
install(DIRECTORY "${KOMA_BUILD_FONTS}" DESTINATION "${CMAKE_INSTALL_DATADIR}/koma")
install(FILES ${KOMA_BUNDLED_LIBRARIES} DESTINATION "${CMAKE_INSTALL_LIBDIR}/koma")
install(FILES LICENSE ${KOMA_BUNDLED_LICENCES} DESTINATION "${CMAKE_INSTALL_DATADIR}/koma/licenses")

list(TRANSFORM KOMA_BUNDLED_LIBRARIES REPLACE ".*/" "" OUTPUT_VARIABLE bundled_names)
list(TRANSFORM bundled_names PREPEND "\${libdir}/koma/" OUTPUT_VARIABLE pc_bundled)
# pkgconf escapes a space in the prefix only within options.
list(TRANSFORM pc_bundled REPLACE ".*/lib(.+)[.]a$" "-l\\1")
list(PREPEND pc_bundled "-L\${libdir}/koma")
list(TRANSFORM KOMA_PLATFORM_LIBRARIES REPLACE "^([^-].*)" "-l\\1" OUTPUT_VARIABLE platform_options)
list(APPEND platform_options ${KOMA_PROGRAM_OPTIONS} ${KOMA_WINDOWED_OPTIONS})
string(JOIN " " pc_libraries ${pc_bundled} ${platform_options})
string(JOIN " " pc_requires ${KOMA_SYSTEM_MODULES})
# Relative, so that the installation can be moved.
file(RELATIVE_PATH up_to_prefix "/prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig" /prefix)
string(REGEX REPLACE "/$" "" pc_prefix "\${pcfiledir}/${up_to_prefix}")
configure_file(cmake/koma.pc.in koma.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/koma.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/koma")
configure_package_config_file(cmake/koma-config.cmake.in koma-config.cmake
  INSTALL_DESTINATION "${package_dir}" PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_DATADIR)
write_basic_package_version_file(koma-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/koma-config.cmake" "${PROJECT_BINARY_DIR}/koma-config-version.cmake"
  DESTINATION "${package_dir}")

if(MINGW)
  # For a compiler with neither CMake nor pkg-config beside it. -l: looks in the folders of -L.
  list(TRANSFORM bundled_names PREPEND "-l:koma/" OUTPUT_VARIABLE bundled_options)
  string(JOIN " " flags -lkoma ${bundled_options} ${platform_options})
  file(CONFIGURE OUTPUT koma.flags CONTENT "${flags}\n")
  install(FILES "${PROJECT_BINARY_DIR}/koma.flags" TYPE LIB)
  install(FILES cmake/windows/README.txt examples/hello.c DESTINATION . COMPONENT sdk EXCLUDE_FROM_ALL)
endif()
install(DIRECTORY cmake/toolchains DESTINATION "${CMAKE_INSTALL_DATADIR}/koma")
