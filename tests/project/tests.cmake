koma_add_soak(project.fresh_root release "${CMAKE_CURRENT_LIST_DIR}/fresh_root.sh")
