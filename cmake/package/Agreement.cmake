# The flags that make the C compiler accept all that the parser did, and share clang's defaults where a program can tell.
# unbracket-cc gives its back end the same, and tool/driver/Agreement.cpp has the reasons.

# <given> is every flag that the user has for the file. These come later on the command line, so they must give way.
function(unbracket_agreement_flags language given result)
  set(gcc_version 0)
  if(CMAKE_${language}_COMPILER_ID STREQUAL "GNU")
    set(gcc_version "${CMAKE_${language}_COMPILER_VERSION}")
  endif()

  set(flags -Wno-everything)
  if(language STREQUAL "CXX")
    list(APPEND flags -fpermissive -Wno-narrowing)
  elseif(gcc_version VERSION_GREATER_EQUAL 14)
    list(APPEND flags -fpermissive)
  endif()
  if(NOT given MATCHES "-ffp-contract|-ffast-math|-Ofast")
    list(APPEND flags -ffp-contract=on)
  endif()
  if(gcc_version VERSION_GREATER_EQUAL 15 AND NOT given MATCHES "-fzero-init-padding-bits")
    list(APPEND flags -fzero-init-padding-bits=all)
  endif()
  if(language STREQUAL "CXX" AND gcc_version AND NOT given MATCHES "lifetime-dse")
    list(APPEND flags -fno-lifetime-dse)
  endif()
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()
