find_package(PkgConfig REQUIRED)

# unbracket_framework(<Name> [LIBRARIES <targets>...] [FRAMEWORKS <Names>...])
#
# Builds the folder <Name> into libunbracket-<name>, shared and static, and publishes <Name>/include. Objective-C
# sources are lowered under ARC, but for those named *.mrc.m, which count by hand.
function(unbracket_framework name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;FRAMEWORKS")
  string(TOLOWER "unbracket-${name}" target)
  set(folder "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
  unbracket_publish_headers(${name}-headers ${name}/include)

  file(GLOB_RECURSE cores CONFIGURE_DEPENDS ${name}/*.cpp)
  file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${name}/*.mrc.m)
  file(GLOB_RECURSE counted CONFIGURE_DEPENDS ${name}/*.m)
  list(FILTER counted EXCLUDE REGEX "\\.mrc\\.m$")
  unbracket_lower(manual ${manual} FLAGS "-I${folder}" -fobjc-weak -Wall -Werror)
  unbracket_lower(counted ARC ${counted} FLAGS "-I${folder}" -Wall -Werror)

  add_library(${target}-objects OBJECT ${cores} ${manual} ${counted})
  target_include_directories(${target}-objects PRIVATE "${folder}" "${UNBRACKET_INCLUDE_DIR}")
  target_compile_options(${target}-objects PRIVATE -fno-plt -fcf-protection)
  target_link_libraries(${target}-objects PRIVATE ${arg_LIBRARIES})
  set_target_properties(${target}-objects PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  add_dependencies(${target}-objects unbracket-headers)

  list(TRANSFORM arg_FRAMEWORKS PREPEND unbracket-)
  string(TOLOWER "${arg_FRAMEWORKS}" used)
  add_library(${target} SHARED $<TARGET_OBJECTS:${target}-objects>)
  target_link_libraries(${target} PRIVATE unbracket-nonshared ${arg_LIBRARIES} PUBLIC ${used} unbracket-runtime)
  target_link_options(${target} PRIVATE LINKER:-z,nodelete,-z,defs,--as-needed)
  add_library(${target}-static STATIC $<TARGET_OBJECTS:${target}-objects>)
  set_target_properties(${target} ${target}-static PROPERTIES OUTPUT_NAME ${target} LINKER_LANGUAGE CXX)
  add_dependencies(unbracket-products ${target} ${target}-static)
endfunction()

pkg_check_modules(foundation_libraries REQUIRED IMPORTED_TARGET libffi libutf8proc)
unbracket_framework(Foundation LIBRARIES PkgConfig::foundation_libraries)
