# Makes the tables of src/text/bidi_class.c from the Unicode Character Database.
find_path(KOMA_UNICODE_DATA BidiBrackets.txt PATHS /usr/share/unicode /usr/share/unicode/ucd
  "${KOMA_CACHE}/src/unicode" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(NOT KOMA_UNICODE_DATA)
  koma_fetch(unicode URL https://www.unicode.org/Public/15.0.0/ucd/UCD.zip)
  set(KOMA_UNICODE_DATA "${unicode_SOURCE_DIR}")
endif()

set(notice "${PROJECT_BINARY_DIR}/unicode-LICENSE.txt")
if(EXISTS /usr/share/doc/unicode-data/copyright)
  file(COPY_FILE /usr/share/doc/unicode-data/copyright "${notice}" ONLY_IF_DIFFERENT)
elseif(NOT EXISTS "${notice}")
  file(DOWNLOAD https://www.unicode.org/license.txt "${notice}")
endif()
list(APPEND KOMA_BUNDLED_LICENCES "${notice}")

# Writes generated/unicode/NAME.inc: each line of `file` that matches `pattern`, as `row`, sorted.
function(koma_unicode_table name file pattern row)
  file(READ "${KOMA_UNICODE_DATA}/${file}" text)
  string(REGEX REPLACE "[][;]" ":" text "${text}") # which would upset a CMake list
  string(REPLACE "\n" ";" rows "${text}")
  list(FILTER rows INCLUDE REGEX "${pattern}")
  # A line with one code point becomes a range, and six digits make the order of text that of numbers.
  list(TRANSFORM rows REPLACE "^([0-9A-F]+)  " "\\1..\\1 ")
  list(TRANSFORM rows REPLACE "${pattern}.*" "${row}")
  list(TRANSFORM rows REPLACE "0x(....)," "0x0\\1,")
  list(TRANSFORM rows REPLACE "0x(.....)," "0x0\\1,")
  list(SORT rows)
  list(JOIN rows "\n" text)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/unicode/${name}.inc" CONTENT "${text}\n")
endfunction()

# What is in neither of the first two tables runs from left to right.
koma_unicode_table(bidi_classes extracted/DerivedBidiClass.txt
  "^([0-9A-F]+)[.]*([0-9A-F]*) *: ([A-KM-Z][A-Z]*|LR[EOI]) " "{0x\\1, 0x\\2, BIDI_\\3},")
koma_unicode_table(bidi_defaults extracted/DerivedBidiClass.txt
  "^# @missing: ([0-9A-F]+)[.][.]([0-9A-F]+): ([ARE][A-Za-z_]+)" "{0x\\1, 0x\\2, \\3},")
koma_unicode_table(brackets BidiBrackets.txt "^([0-9A-F]+): ([0-9A-F]+): o" "{0x\\1, 0x\\2},")
