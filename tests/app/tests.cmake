# Programs that the tests of this folder run as processes of their own.
file(GLOB app_programs CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/programs/*.c")
foreach(source ${app_programs})
  get_filename_component(name "${source}" NAME_WE)
  add_executable(app_${name} "${source}")
  target_link_libraries(app_${name} PRIVATE koma::koma)
  target_compile_options(app_${name} PRIVATE ${KOMA_WARNINGS})
  foreach(test environment print replay window)
    add_dependencies(app_${test}_test app_${name})
  endforeach()
endforeach()

# app.window starts its own Xvfb and openbox, acts through xdotool, and looks at the screen through Xlib.
find_package(X11 REQUIRED)
target_link_libraries(app_window_test PRIVATE X11::X11)
