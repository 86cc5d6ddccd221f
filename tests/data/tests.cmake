# The fuzzer has a build of its own, by Clang under sanitizers, of just the layers that it needs.
find_program(KOMA_CLANG clang REQUIRED)
file(GLOB fuzzed_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/data/*.c"
  "${PROJECT_SOURCE_DIR}/src/base/*.c" "${PROJECT_SOURCE_DIR}/src/math/color.c"
  "${PROJECT_SOURCE_DIR}/src/math/repeat.c")
file(GLOB fuzzed_headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/data/*.h"
  "${CMAKE_CURRENT_LIST_DIR}/*.h")
list(TRANSFORM KOMA_BUNDLED_INCLUDES PREPEND -isystem OUTPUT_VARIABLE fuzzer_includes)
list(TRANSFORM KOMA_PLATFORM_LIBRARIES PREPEND -l OUTPUT_VARIABLE fuzzer_libraries)
add_custom_command(OUTPUT data_fuzzer
  COMMAND ${KOMA_CLANG} -std=c11 -O1 -g "-DKM_INLINE=static inline" -fno-sanitize-recover=all
    -fsanitize=fuzzer,address,undefined,float-cast-overflow -ffunction-sections -Wl,--gc-sections
    "-I${PROJECT_SOURCE_DIR}/include" "-I${PROJECT_SOURCE_DIR}/src" "-I${CMAKE_CURRENT_SOURCE_DIR}"
    ${fuzzer_includes} ${koma_system_CFLAGS} "${CMAKE_CURRENT_LIST_DIR}/fuzzer.c" ${fuzzed_sources}
    ${KOMA_BUNDLED_LIBRARIES} ${koma_system_LDFLAGS} ${fuzzer_libraries} -o data_fuzzer
  DEPENDS "${CMAKE_CURRENT_LIST_DIR}/fuzzer.c" ${fuzzed_sources} ${fuzzed_headers} VERBATIM)
add_custom_target(build_data_fuzzer DEPENDS data_fuzzer)
# Never linked: this keeps the target's source compiling, and shows it to clang-tidy.
add_library(data_fuzzer_source OBJECT "${CMAKE_CURRENT_LIST_DIR}/fuzzer.c")
target_link_libraries(data_fuzzer_source PRIVATE test_support)

add_test(NAME data.fuzzer.soak COMMAND "${CMAKE_CURRENT_LIST_DIR}/fuzz.sh" "${PROJECT_BINARY_DIR}")
set_tests_properties(data.fuzzer.soak PROPERTIES LABELS soak TIMEOUT 7200)

# A locale that writes one half as 0,5.
add_custom_command(OUTPUT locales/de_DE.UTF-8/LC_NUMERIC
  COMMAND ${CMAKE_COMMAND} -E make_directory locales
  COMMAND localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8)
add_custom_target(german_locale DEPENDS locales/de_DE.UTF-8/LC_NUMERIC)
add_dependencies(data_read_test german_locale)
