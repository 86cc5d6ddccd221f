find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
set(python "${Python3_EXECUTABLE}" -B)
add_test(NAME docs.pages COMMAND ${python} "${CMAKE_CURRENT_LIST_DIR}/check.py" "${PROJECT_SOURCE_DIR}"
  "${PROJECT_SOURCE_DIR}/include")
add_test(NAME docs.check COMMAND ${python} "${CMAKE_CURRENT_LIST_DIR}/check_test.py")
add_test(NAME docs.reference COMMAND ${python} "${CMAKE_CURRENT_LIST_DIR}/reference_test.py")

# The tutorials' programs, which tutorial_test.c plays.
foreach(page tutorial tutorial.ja)
  foreach(step shapes ball bricks game)
    set(markdown "${PROJECT_SOURCE_DIR}/docs/${page}.md")
    add_custom_command(OUTPUT ${page}.${step}.c DEPENDS "${markdown}" VERBATIM
      COMMAND ${python} "${CMAKE_CURRENT_LIST_DIR}/extract.py" "${markdown}" ${step} ${page}.${step}.c)
    add_executable(${page}.${step} ${page}.${step}.c)
    target_link_libraries(${page}.${step} PRIVATE koma::koma)
    add_dependencies(docs_tutorial_test ${page}.${step})
  endforeach()
endforeach()
