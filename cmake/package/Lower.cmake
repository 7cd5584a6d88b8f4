# The build rule that lowers a target's Objective-C. Users' projects and our own libraries both go through it.
#
# Settings.cmake writes down each file's flags when the build is generated, and RunLowering.cmake is the command.

include("${CMAKE_CURRENT_LIST_DIR}/Settings.cmake")

# unbracket_lower(<target> <file> <out-var> BASE <folder> INTO <folder> [ANCHOR <symbol>] [KEEP_UNCHANGED]
#                 [OPTIONS <unbracket's own>...] [FLAGS <parser flags>...] [C_FLAGS <flags for the lowered file>...])
#
# Sets <out-var> to what belongs among the target's sources. The lowered file lies under INTO as its source does under
# BASE. ANCHOR is a symbol for it to define. With KEEP_UNCHANGED, the same C is not compiled again.
function(unbracket_lower target source result)
  cmake_parse_arguments(PARSE_ARGV 3 arg "KEEP_UNCHANGED" "BASE;INTO;ANCHOR" "OPTIONS;FLAGS;C_FLAGS")
  unbracket_lowered_name("${source}" "${arg_BASE}" name language)
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${arg_BASE}" OUTPUT_VARIABLE shown)
  if(NOT CMAKE_${language}_COMPILER_LOADED)
    message(FATAL_ERROR "${shown} is lowered to ${language}. Add ${language} to the languages in project().")
  endif()
  # Make would lower again and again for an output that stays older than its source.
  if(NOT CMAKE_GENERATOR MATCHES "Ninja")
    set(arg_KEEP_UNCHANGED FALSE)
  endif()

  get_property(several_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  set(configurations .)
  if(several_configurations)
    set(configurations ${CMAKE_CONFIGURATION_TYPES})
  endif()

  set(entries "")
  foreach(configuration IN LISTS configurations)
    cmake_path(SET output NORMALIZE "${arg_INTO}/${configuration}/${name}")
    if(several_configurations)
      list(APPEND entries "$<$<CONFIG:${configuration}>:${output}>")
    else()
      list(APPEND entries "${output}")
      set(configuration "${CMAKE_BUILD_TYPE}")
    endif()

    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-Dtool=$<TARGET_FILE:Unbracket::unbracket>" "-Dsource=${source}" "-Doutput=${output}"
              "-Dtool_options=${arg_OPTIONS}" "-Danchor=${arg_ANCHOR}" "-Dkeep_unchanged=${arg_KEEP_UNCHANGED}"
              -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/RunLowering.cmake"
      DEPENDS "${source}" "${output}.settings" "$<TARGET_FILE:Unbracket::unbracket>"
              "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/RunLowering.cmake"
      DEPFILE "${output}.d"
      COMMENT "Lowering ${shown}"
      VERBATIM)
    unbracket_compile_lowered(${target} "${source}" "${output}" ${arg_C_FLAGS})

    # Flags and properties may still be set further down in the folder.
    cmake_language(EVAL CODE "cmake_language(DEFER CALL unbracket_write_settings ${target} [==[${source}]==]
      [==[${output}]==] ${language} [==[${configuration}]==] [==[${arg_FLAGS}]==])")
    unbracket_build_from_here(${target} "${output}")
  endforeach()
  set(${result} "${entries}" PARENT_SCOPE)
endfunction()

function(unbracket_lowered_name source base name_result language_result)
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${base}" OUTPUT_VARIABLE name)
  string(REPLACE "../" "__/" name "${name}")
  if(source MATCHES "\\.mm$")
    set(${name_result} "${name}.cpp" PARENT_SCOPE)
    set(${language_result} CXX PARENT_SCOPE)
  else()
    set(${name_result} "${name}.c" PARENT_SCOPE)
    set(${language_result} C PARENT_SCOPE)
  endif()
endfunction()

# What the C compiler needs for a lowered file, on top of the target's flags.
function(unbracket_compile_lowered target source lowered)
  cmake_path(GET source PARENT_PATH folder)
  # -fasm keeps GNU's keywords under a strict -std.
  set_property(SOURCE "${lowered}" TARGET_DIRECTORY ${target}
    PROPERTY COMPILE_OPTIONS -fexceptions -fasm "-iquote${folder}" ${ARGN})
  set_source_files_properties("${lowered}" TARGET_DIRECTORY ${target}
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# A rule is seen only by the targets of the folder that defines it.
function(unbracket_build_from_here target output)
  get_target_property(home ${target} BINARY_DIR)
  if(home STREQUAL CMAKE_CURRENT_BINARY_DIR)
    return()
  endif()
  string(SHA1 folder "${CMAKE_CURRENT_BINARY_DIR}")
  string(SUBSTRING "${folder}" 0 8 folder)
  set(step ${target}-lowering-${folder})
  if(NOT TARGET ${step})
    add_custom_target(${step})
    add_dependencies(${step} Unbracket::Unbracket)
    add_dependencies(${target} ${step})
  endif()
  set_property(TARGET ${step} APPEND PROPERTY SOURCES "${output}")
  set_property(SOURCE "${output}" TARGET_DIRECTORY ${target} PROPERTY GENERATED ON)
endfunction()
