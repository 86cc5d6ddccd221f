# The project through which the koma tool exports a game of one file.
cmake_minimum_required(VERSION 4.4)
project(game C)
set(CMAKE_C_STANDARD 23)
find_package(koma REQUIRED)

add_executable(game "${KOMA_GAME_FILE}")
set_source_files_properties("${KOMA_GAME_FILE}" PROPERTIES LANGUAGE C)
target_include_directories(game PRIVATE "${KOMA_GAME}")
target_link_libraries(game PRIVATE koma::koma)
