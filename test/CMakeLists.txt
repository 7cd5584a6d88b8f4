find_package(GTest REQUIRED)
include(GoogleTest)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/unit/runtime/CMakeLists.txt)
  add_subdirectory(unit/runtime)
endif()
