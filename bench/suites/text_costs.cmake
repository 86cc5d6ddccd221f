add_custom_command(TARGET bench_list_kanji POST_BUILD
  COMMAND bench_list_kanji "${KOMA_BUILD_FONTS}/Mplus1-Regular.otf" "${CMAKE_CURRENT_BINARY_DIR}/kanji.txt")
