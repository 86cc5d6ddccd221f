add_test(NAME project.docs COMMAND "${CMAKE_CURRENT_LIST_DIR}/docs.sh" "${PROJECT_SOURCE_DIR}")
