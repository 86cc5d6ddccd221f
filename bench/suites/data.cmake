# Both peers are compiled from their headers, so that the compiler can inline all of them.
enable_language(CXX)
foreach(peer tomlplusplus toml11)
  add_executable(bench_${peer} toml/${peer}.cpp)
  set_target_properties(bench_${peer} PROPERTIES OUTPUT_NAME ${peer} CXX_EXTENSIONS OFF)
  target_include_directories(bench_${peer} PRIVATE .)
endforeach()
