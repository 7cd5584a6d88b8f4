cmake_minimum_required(VERSION 3.25)
project(Greeter C)

find_package(Unbracket REQUIRED)

# Each library holds only a category, so the program refers to no symbol in either.
add_library(polite STATIC)
unbracket_sources(polite ARC polite/Manners.m)
target_include_directories(polite PUBLIC polite)

add_library(loud SHARED)
unbracket_sources(loud ARC loud/Manners.m)
target_include_directories(loud PUBLIC loud)

add_executable(greeter)
unbracket_sources(greeter ARC main.m)
target_link_libraries(greeter PRIVATE polite loud)
