koma_add_fuzzer(data SOURCES "data/*.c" "base/*.c" math/color.c math/wrap.c)

# A locale that writes one half as 0,5.
add_custom_command(OUTPUT locales/de_DE.UTF-8/LC_NUMERIC
  COMMAND ${CMAKE_COMMAND} -E make_directory locales
  COMMAND localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8)
add_custom_target(german_locale DEPENDS locales/de_DE.UTF-8/LC_NUMERIC)
add_dependencies(data_read_test german_locale)
