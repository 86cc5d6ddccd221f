# Every file here calls public macros, and must compile with no warning in each of these ways.
file(GLOB callers CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.c")
foreach(standard c11 c23 c++20 c++23)
  set(compilers gcc clang-22)
  set(flags -Wpedantic -Wshadow)
  if(standard MATCHES "[+]")
    set(compilers g++ clang++-22)
    set(flags -x c++)
  endif()
  foreach(compiler ${compilers})
    add_test(NAME headers.${compiler}.${standard} COMMAND ${compiler} -std=${standard} ${flags} -Wall -Wextra
      -Werror -fsyntax-only "-I${PROJECT_SOURCE_DIR}/include" ${callers})
  endforeach()
endforeach()
# Linking proves that the library exports all that the macros call.
add_executable(header_callers ${callers})
target_link_libraries(header_callers PRIVATE koma::koma)
target_compile_options(header_callers PRIVATE -O0)
