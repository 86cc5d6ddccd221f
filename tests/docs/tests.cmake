find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
set(python "${Python3_EXECUTABLE}" -B)
add_test(NAME docs.pages COMMAND ${python} "${CMAKE_CURRENT_LIST_DIR}/check.py" "${PROJECT_SOURCE_DIR}"
  "${PROJECT_SOURCE_DIR}/include")
add_test(NAME docs.check COMMAND ${python} "${CMAKE_CURRENT_LIST_DIR}/check_test.py")
add_test(NAME docs.reference COMMAND ${python} "${CMAKE_CURRENT_LIST_DIR}/reference_test.py")
