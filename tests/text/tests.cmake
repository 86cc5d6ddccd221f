if(TARGET text)
  add_dependencies(text_example_test text)
endif()
target_compile_definitions(text_bidi_test PRIVATE "KOMA_UNICODE_DATA=\"${KOMA_UNICODE_DATA}\"")
