# Gathers the bundled fonts into one folder of the build tree, from where they are also installed.
set(KOMA_BUILD_FONTS "${PROJECT_BINARY_DIR}/fonts")
set(font_folders "${KOMA_CACHE}/fonts" /usr/share/fonts/opentype/mplus /usr/share/fonts/truetype/noto)
file(MAKE_DIRECTORY "${KOMA_BUILD_FONTS}")

# Fetches `path` of a GitHub repository into the cache's fonts, as `name`.
function(koma_download_font_file repository path name)
  set(url "https://raw.githubusercontent.com/${repository}/${path}")
  set(draft "${PROJECT_BINARY_DIR}/${name}.part")
  message(NOTICE "koma: fetching ${url}")
  file(DOWNLOAD "${url}" "${draft}" STATUS status TLS_VERIFY ON INACTIVITY_TIMEOUT 60)
  if(NOT status MATCHES "^0;")
    message(FATAL_ERROR "Cannot fetch ${url} (${status}). Put that file in ${KOMA_CACHE}/fonts as ${name}.")
  endif()
  file(MAKE_DIRECTORY "${KOMA_CACHE}/fonts")
  file(COPY_FILE "${draft}" "${KOMA_CACHE}/fonts/${name}")
endfunction()

# Takes a family's fonts from the system or the cache, and otherwise from their makers.
function(koma_gather_fonts family repository licence)
  foreach(path ${ARGN})
    cmake_path(GET path FILENAME font)
    find_file(KOMA_FONT_${font} ${font} PATHS ${font_folders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(NOT KOMA_FONT_${font})
      if(NOT EXISTS "${KOMA_CACHE}/fonts/${family}-LICENSE.txt")
        koma_download_font_file(${repository} ${licence} ${family}-LICENSE.txt)
      endif()
      koma_download_font_file(${repository} ${path} ${font})
      set(KOMA_FONT_${font} "${KOMA_CACHE}/fonts/${font}")
    endif()
    file(COPY_FILE "${KOMA_FONT_${font}}" "${KOMA_BUILD_FONTS}/${font}" ONLY_IF_DIFFERENT)
  endforeach()
  if(EXISTS /usr/share/doc/${family}/copyright)
    file(COPY_FILE /usr/share/doc/${family}/copyright "${KOMA_BUILD_FONTS}/${family}-LICENSE.txt" ONLY_IF_DIFFERENT)
  endif()
endfunction()

koma_gather_fonts(fonts-mplus coz-m/MPLUS_FONTS/84c56ab8d094484cf18c555c12e9ef7708fa4fa5 OFL.txt
  fonts/otf/Mplus1-Regular.otf fonts/otf/Mplus1-Bold.otf fonts/otf/Mplus1-Black.otf)
koma_gather_fonts(fonts-noto-color-emoji googlefonts/noto-emoji/v2.042 fonts/LICENSE
  fonts/NotoColorEmoji.ttf)
koma_gather_fonts(materialdesignicons Templarian/MaterialDesign-Webfont/v7.4.47 LICENSE
  fonts/materialdesignicons-webfont.ttf)

file(GLOB licences "${KOMA_CACHE}/fonts/*LICENSE*")
file(COPY ${licences} DESTINATION "${KOMA_BUILD_FONTS}")
