add_executable(audio_player "${CMAKE_CURRENT_LIST_DIR}/programs/player.c")
target_link_libraries(audio_player PRIVATE koma::koma koma_dependencies)
target_compile_options(audio_player PRIVATE ${KOMA_WARNINGS})
add_dependencies(audio_device_test audio_player)
