target_link_options(geometry_memory_test PRIVATE -Wl,--wrap=km__allocate,--wrap=km__reallocate,--wrap=km__grow)
