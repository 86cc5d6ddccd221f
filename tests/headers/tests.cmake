# Every file here calls public macros, and must compile with no warning in each of these ways.
file(GLOB callers CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.c")
foreach(compiler gcc clang g++ clang++)
  if(compiler MATCHES "\\+")
    set(flags -x c++ -std=c++20 -Wall -Wextra)
  else()
    set(flags -std=c11 -Wall -Wextra -Wpedantic -Wshadow)
  endif()
  add_test(NAME headers.${compiler}
    COMMAND ${compiler} ${flags} -Werror -fsyntax-only "-I${PROJECT_SOURCE_DIR}/include" ${callers})
endforeach()
# Linking proves that the library exports all that the macros call.
add_executable(header_callers ${callers})
target_link_libraries(header_callers PRIVATE koma::koma)
target_compile_options(header_callers PRIVATE -O0)
