add_test(NAME project.docs COMMAND "${CMAKE_CURRENT_LIST_DIR}/docs.sh" "${PROJECT_SOURCE_DIR}")
koma_add_soak(project.fresh_root release "${CMAKE_CURRENT_LIST_DIR}/fresh_root.sh")
