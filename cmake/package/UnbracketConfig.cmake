# Read by find_package(Unbracket). Every path is relative to this file, so the installation can be moved.

if(TARGET Unbracket::Unbracket)
  return()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/Sources.cmake")

block()
  # The .deb links to this folder from /usr/lib/cmake.
  file(REAL_PATH "${CMAKE_CURRENT_LIST_DIR}" folder)
  get_filename_component(prefix "${folder}/../../.." ABSOLUTE)

  # Another machine's installation lies inside the host's, in a folder named for its triple. Either may be the one found.
  set(host "${prefix}")
  if(CMAKE_CROSSCOMPILING)
    set(triple "${CMAKE_LIBRARY_ARCHITECTURE}")
    if(triple AND IS_DIRECTORY "${host}/${triple}/lib/cmake/Unbracket")
      set(prefix "${host}/${triple}")
    elseif(NOT EXISTS "${host}/bin/unbracket")
      cmake_path(GET prefix PARENT_PATH host)
    endif()
  endif()

  unbracket_import_libraries("${prefix}")
  # CMake's own run path is removed on installation, and the program would no longer start.
  if(NOT CMAKE_SKIP_RPATH AND NOT CMAKE_SKIP_INSTALL_RPATH)
    set_property(TARGET Unbracket::Unbracket PROPERTY INTERFACE_LINK_OPTIONS "SHELL:-Xlinker \"-rpath=${prefix}/lib\"")
  endif()
  if(UNBRACKET_TOOL)
    unbracket_import_tool("${UNBRACKET_TOOL}")
  elseif(EXISTS "${host}/bin/unbracket")
    unbracket_import_tool("${host}/bin/unbracket")
  endif()
endblock()
