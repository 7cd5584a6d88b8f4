cmake_minimum_required(VERSION 3.25)

option(UNBRACKET_BUILD_TOOL "Build unbracket and unbracket-cc, which need LLVM 22" ON)
set(UNBRACKET_TOOL "" CACHE FILEPATH "The unbracket program to use when UNBRACKET_BUILD_TOOL is off")

# clang++ compiles the tool about five times as fast as g++. Lowered C and assembly go to gcc, as they do for users.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  if(UNBRACKET_BUILD_TOOL AND NOT DEFINED CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
    set(CMAKE_CXX_COMPILER clang++-22)
  endif()
  if(NOT DEFINED CMAKE_C_COMPILER AND NOT DEFINED ENV{CC} AND NOT DEFINED CMAKE_TOOLCHAIN_FILE)
    set(CMAKE_C_COMPILER gcc)
  endif()
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug, RelWithDebInfo or MinSizeRel")
  foreach(language C CXX ASM)
    set(CMAKE_${language}_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Flags of a Release build")
  endforeach()
endif()

project(Unbracket VERSION 0.1.0 DESCRIPTION "Objective-C, lowered to C" LANGUAGES C CXX ASM)

option(UNBRACKET_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(UNBRACKET_WERROR "Treat compiler warnings as errors" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${UNBRACKET_WERROR})
add_compile_options(-Wall -Wextra)

include(cmake/Layout.cmake)
include(cmake/Lower.cmake)

if(UNBRACKET_BUILD_TOOL)
  add_subdirectory(tool)
elseif(EXISTS "${UNBRACKET_TOOL}")
  add_executable(unbracket IMPORTED GLOBAL)
  set_target_properties(unbracket PROPERTIES IMPORTED_LOCATION "${UNBRACKET_TOOL}")
else()
  message(FATAL_ERROR "With UNBRACKET_BUILD_TOOL off, set UNBRACKET_TOOL to the path of an unbracket program.")
endif()

unbracket_publish_headers(runtime-headers runtime/include)
add_subdirectory(runtime)

# What users get, without the tests.
add_custom_target(unbracket-products)
add_dependencies(unbracket-products
  unbracket unbracket-headers unbracket-runtime unbracket-runtime-static unbracket-nonshared)

add_subdirectory(frameworks)

if(UNBRACKET_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
