file(GLOB call_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.c" "${CMAKE_CURRENT_LIST_DIR}/areas/*.c")
list(FILTER call_sources EXCLUDE REGEX "_(test|soak)\\.c$")
add_library(random_calls STATIC ${call_sources})
target_link_libraries(random_calls PUBLIC test_support)
# Unoptimised, it calls the library's copies of the inline functions, and so names them all.
target_compile_options(random_calls PRIVATE -O0)
target_link_libraries(calls_random_test PRIVATE random_calls)
target_link_libraries(calls_random_soak PRIVATE random_calls)

koma_add_test(calls.random.es calls_random_test ${es_environment})
koma_add_test(calls.random.cpu calls_random_test KOMA_RENDERER=cpu)
koma_add_soak(calls.random.cpu sanitize calls_random_soak ENVIRONMENT KOMA_RENDERER=cpu)
add_test(NAME calls.every_function
  COMMAND "${CMAKE_CURRENT_LIST_DIR}/every_function.sh" $<TARGET_FILE:koma> $<TARGET_FILE:random_calls>)
