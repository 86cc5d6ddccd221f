pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
target_link_libraries(bench_painting PRIVATE PkgConfig::cairo)
