add_executable(gui_form "${CMAKE_CURRENT_LIST_DIR}/programs/form.c")
target_link_libraries(gui_form PRIVATE koma::koma)
target_compile_options(gui_form PRIVATE ${KOMA_WARNINGS})
add_dependencies(gui_window_test gui_form)
