target_link_options(draw_batching_test PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
