# The koma tool. It finds the rest of its installation relative to itself.
file(GLOB tool_sources CONFIGURE_DEPENDS *.c)
add_executable(koma_tool ${tool_sources})
set_target_properties(koma_tool PROPERTIES OUTPUT_NAME koma KOMA_CONSOLE ON)
target_link_libraries(koma_tool PRIVATE koma::koma koma_dependencies)
target_compile_options(koma_tool PRIVATE ${KOMA_WARNINGS} $<$<BOOL:${KOMA_WERROR}>:-Werror>)
target_include_directories(koma_tool PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

file(RELATIVE_PATH bin_to_prefix "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_PREFIX}")
target_compile_definitions(koma_tool PRIVATE _DEFAULT_SOURCE "KOMA_VERSION=\"${PROJECT_VERSION}\""
  "KOMA_EXE=\"${CMAKE_EXECUTABLE_SUFFIX}\"" "KOMA_BIN_TO_PREFIX=\"${bin_to_prefix}\""
  "KOMA_DATA=\"${CMAKE_INSTALL_DATADIR}/koma\"" "KOMA_LIB=\"${CMAKE_INSTALL_LIBDIR}\""
  "KOMA_INCLUDE=\"${CMAKE_INSTALL_INCLUDEDIR}\"")

# What koma.pc says, so that running one file needs only a compiler.
list(TRANSFORM bundled_names PREPEND "${CMAKE_INSTALL_LIBDIR}/koma/" OUTPUT_VARIABLE files)
string(JOIN "\", \"" files "${CMAKE_INSTALL_LIBDIR}/libkoma.a" ${files})
string(JOIN "\", \"" options ${koma_system_LDFLAGS} ${platform_options})
file(CONFIGURE OUTPUT link_options.h @ONLY CONTENT [[
static const char *const link_files[] = {"@files@"};
static const char *const link_options[] = {"@options@", NULL};
]])

install(TARGETS koma_tool)
install(DIRECTORY data/ DESTINATION "${CMAKE_INSTALL_DATADIR}/koma/tool")
