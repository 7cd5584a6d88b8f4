# unbracket_own_sources(<target> [ARC] <files.m>... [FLAGS <parser flags>...])
#
# unbracket_sources for the runtime and the frameworks, which cannot link themselves. Their C gathers in the build's
# lowered/ folder, or is taken from UNBRACKET_LOWERED_DIR. It is held to the C compiler's warnings too.
function(unbracket_own_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ARC" "" "FLAGS")
  if(arg_ARC)
    list(APPEND arg_FLAGS -fobjc-arc)
  endif()
  set(c_flags -Wno-unused-parameter "-I${UNBRACKET_INCLUDE_DIR}")
  add_dependencies(${target} unbracket-headers)

  foreach(source IN LISTS arg_UNPARSED_ARGUMENTS)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    if(UNBRACKET_LOWERED_DIR)
      unbracket_lowered_name("${source}" "${Unbracket_SOURCE_DIR}" name language)
      set(lowered "${UNBRACKET_LOWERED_DIR}/${name}")
      unbracket_compile_lowered(${target} "${source}" "${lowered}" ${c_flags})
    else()
      unbracket_lower(${target} "${source}" lowered BASE "${Unbracket_SOURCE_DIR}" INTO "${Unbracket_BINARY_DIR}/lowered"
        KEEP_UNCHANGED OPTIONS --optimize=auto FLAGS -Wno-extra ${arg_FLAGS} C_FLAGS ${c_flags})
    endif()
    target_sources(${target} PRIVATE ${lowered})
  endforeach()
endfunction()
