cmake_minimum_required(VERSION 4.4)
project(game C)
set(CMAKE_C_STANDARD 23)
find_package(koma REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(game ${sources})
target_link_libraries(game PRIVATE koma::koma)
target_compile_options(game PRIVATE -Wall)
