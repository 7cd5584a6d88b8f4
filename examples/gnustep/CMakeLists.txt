cmake_minimum_required(VERSION 3.25)
project(OnGNUstep C)
find_package(Unbracket REQUIRED)

add_executable(kettle)
unbracket_sources(kettle RUNTIME gnustep ARC kettle.m)

add_executable(counter)
unbracket_sources(counter RUNTIME gnustep ARC counter.m)
target_link_libraries(counter PRIVATE gnustep-gui)
