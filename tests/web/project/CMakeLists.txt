# A user's project, which page_test.mjs builds against an installed Koma.
cmake_minimum_required(VERSION 4.4)
project(probe C)
find_package(koma REQUIRED)

add_executable(probe probe.c kinds.c)
target_link_libraries(probe PRIVATE koma::koma)
koma_web_page(TARGET probe TITLE [[竜巻 "A" </title><b>&amp; it's; $& {{manifest}}]] ASSETS assets OUTPUT site)
