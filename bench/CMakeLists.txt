# koma/NAME.c, sdl/NAME.c and programs/NAME.c become the programs koma_NAME, sdl_NAME and NAME.
# A file suites/NAME.cmake can add more, or link one of these to a peer.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" koma/*.c sdl/*.c programs/*.c)
foreach(source ${sources})
  string(REGEX REPLACE "^programs/|\\.c$" "" name "${source}")
  string(REPLACE "/" "_" name "${name}")
  add_executable(bench_${name} "${source}")
  set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name})
  target_include_directories(bench_${name} PRIVATE .)
  target_link_libraries(bench_${name} PRIVATE koma::koma koma_dependencies)
  target_compile_options(bench_${name} PRIVATE ${KOMA_WARNINGS})
endforeach()

add_library(meter MODULE meter.c)
target_link_options(meter PRIVATE -Wl,--no-as-needed)
target_link_libraries(meter PRIVATE GL EGL ${CMAKE_DL_LIBS})
target_compile_options(meter PRIVATE ${KOMA_WARNINGS})

file(GLOB additions CONFIGURE_DEPENDS suites/*.cmake)
foreach(addition ${additions})
  include("${addition}")
endforeach()
