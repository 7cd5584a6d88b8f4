# gdb loads <library>-gdb.py along with a library.
set(script "$<TARGET_FILE_NAME:unbracket-runtime>-gdb.py")
file(GENERATE OUTPUT "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/${script}" INPUT unbracket_gdb.py)

set_source_files_properties(Embedded.S TARGET_DIRECTORY unbracket-runtime-static PROPERTIES
  INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}" OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/unbracket_gdb.py")
