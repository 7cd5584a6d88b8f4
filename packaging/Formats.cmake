# Read by CPack once for each format.

# Block.h and objc/ would clash with other packages in /usr/include, so the .deb has a prefix of its own.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(CPACK_PACKAGING_INSTALL_PREFIX /usr/lib/unbracket)
  set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/LinkIntoUsr.cmake")
endif()
