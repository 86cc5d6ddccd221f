# Long runs in which memory, handles, GL objects and open files must stay level.
set(programs "${CMAKE_CURRENT_LIST_DIR}/programs")
# The examples save files, so they get a folder of their own.
set(playground "${CMAKE_CURRENT_BINARY_DIR}/playground")
file(COPY "${PROJECT_SOURCE_DIR}/examples/assets" DESTINATION "${playground}")

function(koma_add_level_run name program renderer frames)
  koma_add_soak(level.${name}.${renderer} release ${program} ARGUMENTS ${ARGN} FOLDER "${playground}"
    ENVIRONMENT KOMA_RENDERER=${renderer} KOMA_FRAMES=${frames} "XDG_DATA_HOME=${playground}")
endfunction()

foreach(program monkey marathon leaker)
  add_library(${program}_source OBJECT "${programs}/${program}.c")
  target_link_libraries(${program}_source PUBLIC test_support)
endforeach()

if(KOMA_EXAMPLES)
  get_directory_property(examples DIRECTORY "${PROJECT_SOURCE_DIR}/examples" BUILDSYSTEM_TARGETS)
endif()
foreach(example ${examples})
  add_executable(${example}_with_monkey EXCLUDE_FROM_ALL $<TARGET_OBJECTS:${example}>)
  target_link_libraries(${example}_with_monkey PRIVATE monkey_source -Wl,--wrap=km_frame)
  koma_add_level_run(${example} ${example}_with_monkey gl 1000)
  koma_add_level_run(${example} ${example}_with_monkey cpu 1000)
endforeach()

foreach(program marathon leaker)
  add_executable(${program} EXCLUDE_FROM_ALL)
  target_link_libraries(${program} PRIVATE ${program}_source)
endforeach()
koma_add_level_run(platformer_marathon platformer_with_monkey cpu 100000)
koma_add_level_run(marathon marathon cpu 100000)
koma_add_level_run(marathon marathon gl 10000)

foreach(leak heap resident handles programs objects files)
  koma_add_level_run(planted_${leak} leaker gl 1000 ${leak})
  if(TEST level.planted_${leak}.gl.soak)
    set_tests_properties(level.planted_${leak}.gl.soak PROPERTIES PASS_REGULAR_EXPRESSION "GROWING [A-Za-z ]*${leak}")
  endif()
endforeach()
