# A page for each of `examples`, and the gallery that shows it beside its source.
set(gallery "${PROJECT_BINARY_DIR}/gallery")
foreach(source ${examples})
  get_filename_component(name "${source}" NAME_WE)
  file(STRINGS "${source}" uses_assets REGEX "\"assets" LIMIT_COUNT 1)
  set(assets_option "")
  if(uses_assets)
    set(assets_option ASSETS assets)
  endif()
  koma_web_page(TARGET ${name} OUTPUT "${gallery}/${name}" FONT_PIECES "${gallery}/fonts" ${assets_option})
  # Shrinking a program takes most of the time of linking it, so one alone shows what that gives.
  if(NOT name STREQUAL "tornado")
    target_link_options(${name} PRIVATE -O1)
  endif()
endforeach()

add_custom_target(gallery ALL VERBATIM COMMENT "Making the gallery"
  COMMAND "${KOMA_NODE}" "${PROJECT_SOURCE_DIR}/web/gallery/build.mjs" "${gallery}" ${examples})
