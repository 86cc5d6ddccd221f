target_link_options(text_memory_test PRIVATE -Wl,--wrap=calloc,--wrap=realloc)
