# Each AREA/NAME_test.c is one CMocka program, and the test AREA.NAME. One in a folder that draws runs
# again on GL ES and on the CPU renderer. NAME_soak.c is left to `make soak`, under sanitizers.
# A folder's tests.cmake adds tests of other kinds.
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . ../src)
target_link_libraries(test_support PUBLIC koma::koma koma_dependencies PkgConfig::cmocka)
target_compile_options(test_support PUBLIC ${KOMA_WARNINGS} -Wno-unused-parameter)
target_compile_definitions(test_support PUBLIC _DEFAULT_SOURCE
  "KOMA_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" "KOMA_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")
target_link_options(test_support PUBLIC -Wl,--gc-sections)

# `make lint` and `make soak` install it. Without it, the headers are tested with GCC alone.
find_program(KOMA_CLANG clang-22)

set(drawing_areas draw text mesh gui examples)
# On GL ES, Mesa hides from these that it is software, so that the paths for real GPUs are tested.
set(as_if_on_a_gpu draw text gui)
set(with_custom_shaders draw.shader examples.wave)
set(KOMA_TEST_ENVIRONMENT KOMA_HEADLESS=1
  # With glibc's present layout of thread-local storage, tracking it now and then crashes the leak check.
  ASAN_OPTIONS=intercept_tls_get_addr=0
  "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/driver_leaks.txt:print_suppressions=0")
# Without dual-source blending, as on most phones, so that the other way to replace is tested too.
set(es_environment KOMA_GL=es MESA_EXTENSION_OVERRIDE=-GL_ARB_blend_func_extended)

function(koma_add_test name program)
  add_test(NAME ${name} COMMAND ${program})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${KOMA_TEST_ENVIRONMENT};${ARGN}" TIMEOUT 600)
endfunction()

if(CMAKE_C_FLAGS MATCHES "-fsanitize=thread")
  set(this_preset threads)
elseif(CMAKE_C_FLAGS MATCHES "-fsanitize=address")
  set(this_preset sanitize)
else()
  set(this_preset release)
endif()

# koma_add_soak(NAME PRESET PROGRAM [ARGUMENTS ...] [ENVIRONMENT ...] [FOLDER dir] [NEEDS targets]) adds
# the test NAME.soak to that preset alone, with a target of the same name that builds what it needs.
function(koma_add_soak name preset program)
  cmake_parse_arguments(arg "" FOLDER "ARGUMENTS;ENVIRONMENT;NEEDS" ${ARGN})
  if(NOT preset STREQUAL this_preset)
    return()
  endif()
  add_test(NAME ${name}.soak COMMAND "${program}" ${arg_ARGUMENTS} WORKING_DIRECTORY "${arg_FOLDER}")
  set_tests_properties(${name}.soak PROPERTIES ENVIRONMENT "${KOMA_TEST_ENVIRONMENT};${arg_ENVIRONMENT}"
    LABELS soak TIMEOUT 7200 SKIP_RETURN_CODE 77)
  add_custom_target(${name}.soak)
  if(TARGET "${program}")
    list(APPEND arg_NEEDS ${program})
  endif()
  if(arg_NEEDS)
    add_dependencies(${name}.soak ${arg_NEEDS})
  endif()
endfunction()

file(GLOB programs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.c */*_soak.c)
foreach(source ${programs})
  string(REGEX MATCH "(.*)/(.*)_(test|soak).c" _ "${source}")
  set(area ${CMAKE_MATCH_1})
  set(name ${area}.${CMAKE_MATCH_2})
  set(length ${CMAKE_MATCH_3})
  set(program ${area}_${CMAKE_MATCH_2}_${length})
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE test_support)
  if(length STREQUAL "soak")
    koma_add_soak(${name} sanitize ${program})
  else()
    koma_add_test(${name} ${program})
    if(area IN_LIST drawing_areas)
      set(disguise "")
      if(area IN_LIST as_if_on_a_gpu)
        set(disguise force_gl_renderer=GPU MESA_DEBUG=silent)
      endif()
      koma_add_test(${name}.es ${program} ${es_environment} ${disguise})
      if(NOT name IN_LIST with_custom_shaders)
        koma_add_test(${name}.cpu ${program} KOMA_RENDERER=cpu)
      endif()
    endif()
  endif()
endforeach()

# koma_add_fuzzer(AREA SOURCES patterns under src) makes AREA/fuzzer.c a libFuzzer program,
# which AREA/fuzz.sh runs under `make soak`. Clang compiles those sources again, under
# sanitizers, and the library gives the rest.
function(koma_add_fuzzer area)
  cmake_parse_arguments(arg "" "" "SOURCES" ${ARGN})
  set(folder "${CMAKE_CURRENT_SOURCE_DIR}/${area}")
  list(TRANSFORM arg_SOURCES PREPEND "${PROJECT_SOURCE_DIR}/src/")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  file(GLOB headers CONFIGURE_DEPENDS "${folder}/*.h")
  list(TRANSFORM KOMA_BUNDLED_INCLUDES PREPEND -isystem OUTPUT_VARIABLE includes)
  list(TRANSFORM KOMA_PLATFORM_LIBRARIES PREPEND -l OUTPUT_VARIABLE libraries)
  add_custom_command(OUTPUT ${area}_fuzzer
    COMMAND ${KOMA_CLANG} -std=c23 -O1 -g "-DKM_INLINE=static inline" -fno-sanitize-recover=all
      -fsanitize=fuzzer,address,undefined,float-cast-overflow -ffunction-sections -Wl,--gc-sections
      "-I${PROJECT_SOURCE_DIR}/include" "-I${PROJECT_SOURCE_DIR}/src" "-I${CMAKE_CURRENT_SOURCE_DIR}"
      ${includes} ${koma_system_CFLAGS} "${folder}/fuzzer.c" ${sources} $<TARGET_FILE:koma>
      ${KOMA_BUNDLED_LIBRARIES} ${koma_system_LDFLAGS} ${libraries} -o ${area}_fuzzer
    DEPENDS koma "${folder}/fuzzer.c" ${headers} VERBATIM)
  add_custom_target(build_${area}_fuzzer DEPENDS ${area}_fuzzer)
  # Never linked: this keeps the target's source compiling, and shows it to clang-tidy.
  add_library(${area}_fuzzer_source OBJECT "${folder}/fuzzer.c")
  target_link_libraries(${area}_fuzzer_source PRIVATE test_support)
  koma_add_soak(${area}.fuzzer release "${folder}/fuzz.sh" ARGUMENTS "${PROJECT_BINARY_DIR}"
    NEEDS build_${area}_fuzzer)
endfunction()

file(GLOB additions CONFIGURE_DEPENDS */tests.cmake)
foreach(addition ${additions})
  include("${addition}")
endforeach()
