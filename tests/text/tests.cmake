target_link_options(text_memory_test PRIVATE -Wl,--wrap=calloc,--wrap=realloc)
if(TARGET text)
  add_dependencies(text_example_test text)
endif()
