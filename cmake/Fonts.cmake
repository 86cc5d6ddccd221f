# Gathers the bundled fonts into one folder of the build tree, from where they are also installed.
set(KOMA_BUILD_FONTS "${PROJECT_BINARY_DIR}/fonts")
set(font_folders "${KOMA_CACHE}/fonts" /usr/share/fonts/opentype/mplus /usr/share/fonts/truetype/noto)
file(MAKE_DIRECTORY "${KOMA_BUILD_FONTS}")

foreach(font Mplus1-Regular.otf Mplus1-Bold.otf Mplus1-Black.otf NotoColorEmoji.ttf
        materialdesignicons-webfont.ttf)
  find_file(KOMA_FONT_${font} ${font} PATHS ${font_folders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  if(NOT KOMA_FONT_${font})
    message(FATAL_ERROR "The font ${font} is missing. Run scripts/setup.sh, or put it in ${KOMA_CACHE}/fonts.")
  endif()
  file(COPY_FILE "${KOMA_FONT_${font}}" "${KOMA_BUILD_FONTS}/${font}" ONLY_IF_DIFFERENT)
endforeach()

foreach(package fonts-mplus fonts-noto-color-emoji)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(COPY_FILE /usr/share/doc/${package}/copyright "${KOMA_BUILD_FONTS}/${package}-LICENSE.txt"
      ONLY_IF_DIFFERENT)
  endif()
endforeach()
file(GLOB licences "${KOMA_CACHE}/fonts/*LICENSE*")
file(COPY ${licences} DESTINATION "${KOMA_BUILD_FONTS}")
