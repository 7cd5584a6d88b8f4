# The build folder is laid out like an installation, so the programs find their files in the same way in both.

set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(UNBRACKET_INCLUDE_DIR "${PROJECT_BINARY_DIR}/include")

# The prefix is absolute because it becomes a run path, and ${pcfiledir} is as relative as PKG_CONFIG_PATH is.
string(REPLACE " " "\\ " pkg_config_prefix "${PROJECT_BINARY_DIR}")
configure_file(cmake/unbracket.pc.in lib/pkgconfig/unbracket.pc @ONLY)

# Whatever reads headers from the build folder depends on this target.
add_custom_target(unbracket-headers ALL)

# unbracket_publish_headers(<name> <folder>)
# Keeps a copy of each header under <folder> in the build's include folder.
function(unbracket_publish_headers name folder)
  cmake_path(ABSOLUTE_PATH folder)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.h")
  set(copies "")
  foreach(header IN LISTS headers)
    set(copy "${UNBRACKET_INCLUDE_DIR}/${header}")
    add_custom_command(
      OUTPUT "${copy}"
      COMMAND "${CMAKE_COMMAND}" -E copy "${folder}/${header}" "${copy}"
      DEPENDS "${folder}/${header}"
      COMMENT "Copying ${header}"
      VERBATIM)
    list(APPEND copies "${copy}")
  endforeach()

  # A copy that outlived its header would hide a broken #include.
  foreach(copy IN LISTS UNBRACKET_PUBLISHED_${name})
    if(NOT copy IN_LIST copies)
      file(REMOVE "${copy}")
    endif()
  endforeach()
  set(UNBRACKET_PUBLISHED_${name} "${copies}" CACHE INTERNAL "")

  add_custom_target(unbracket-${name} DEPENDS ${copies})
  add_dependencies(unbracket-headers unbracket-${name})
endfunction()
