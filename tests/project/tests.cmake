# It makes a build of its own, which the sanitizers' flags would not reach.
if(NOT CMAKE_C_FLAGS MATCHES "sanitize")
  add_test(NAME project.install COMMAND "${CMAKE_CURRENT_LIST_DIR}/install.sh" "${PROJECT_SOURCE_DIR}")
endif()
add_test(NAME project.docs COMMAND "${CMAKE_CURRENT_LIST_DIR}/docs.sh" "${PROJECT_SOURCE_DIR}")
