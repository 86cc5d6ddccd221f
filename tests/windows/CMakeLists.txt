# A user's project, which run.sh builds against the unpacked SDK.
cmake_minimum_required(VERSION 4.4)
project(programs C)

find_package(koma REQUIRED)
add_executable(files files.c)
target_link_libraries(files PRIVATE koma::koma)

add_executable(launcher launcher.c)
