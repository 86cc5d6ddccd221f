file(GLOB examples CONFIGURE_DEPENDS *.c)
foreach(source ${examples})
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE koma::koma)
  target_compile_options(${name} PRIVATE ${KOMA_WARNINGS})
endforeach()

# Assets are linked rather than copied, so that saving one reloads it in a running example.
file(GLOB assets CONFIGURE_DEPENDS assets/*)
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/assets")
foreach(asset ${assets})
  get_filename_component(name "${asset}" NAME)
  file(CREATE_LINK "${asset}" "${CMAKE_CURRENT_BINARY_DIR}/assets/${name}" SYMBOLIC COPY_ON_ERROR)
endforeach()

if(EMSCRIPTEN)
  include(../cmake/Gallery.cmake)
endif()
