# unbracket_lower(<out-var> [ARC] <files.m>... [FLAGS <compiler flags>...])
#
# Lowers the project's own sources as a build step, and sets <out-var> to the C files, for a target in the calling
# folder. The -I, -D and -U flags, each written as one word, go to the C compiler as well.
function(unbracket_lower result)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ARC" "" "FLAGS")
  set(preprocessor_flags ${arg_FLAGS})
  list(FILTER preprocessor_flags INCLUDE REGEX "^-[IDU]")
  if(arg_ARC)
    list(APPEND arg_FLAGS -fobjc-arc)
  endif()

  set(outputs "")
  foreach(source IN LISTS arg_UNPARSED_ARGUMENTS)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source PARENT_PATH source_folder)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${Unbracket_SOURCE_DIR}" OUTPUT_VARIABLE name)
    string(REPLACE "../" "__/" output "${name}.c")
    set(output "${CMAKE_CURRENT_BINARY_DIR}/lowered/${output}")
    cmake_path(GET output PARENT_PATH output_folder)
    file(MAKE_DIRECTORY "${output_folder}")

    # The C keeps its time stamp unless its bytes change, so relinking the tool does not compile everything again.
    add_custom_command(
      OUTPUT "${output}"
      COMMAND unbracket "${source}" -o "${output}.new" -- -isystem "${UNBRACKET_INCLUDE_DIR}" ${arg_FLAGS}
              -MD -MF "${output}.d" -MQ "${output}"
      COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${output}.new" "${output}"
      DEPENDS "${source}" unbracket unbracket-headers
      DEPFILE "${output}.d"
      COMMENT "Lowering ${name}"
      VERBATIM COMMAND_EXPAND_LISTS)
    set_property(SOURCE "${output}" PROPERTY COMPILE_OPTIONS
      -fexceptions -Wno-unused-parameter "-I${UNBRACKET_INCLUDE_DIR}" "-iquote${source_folder}" ${preprocessor_flags})
    list(APPEND outputs "${output}")
  endforeach()
  set(${result} "${outputs}" PARENT_SCOPE)
endfunction()
