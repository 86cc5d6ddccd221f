target_link_options(geometry_memory_test PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
