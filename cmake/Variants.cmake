# Options for how the runtime and the frameworks are built. They do not apply to the tool.

option(UNBRACKET_PORTABLE_SEND "Send in C, in the libraries and in programs that use them, even with a dispatcher" OFF)
set(UNBRACKET_SANITIZE "" CACHE STRING "What -fsanitize= gets for the libraries: address, undefined or thread")

set(marker "${UNBRACKET_INCLUDE_DIR}/unbracket/abi/always-portable.h")
if(UNBRACKET_PORTABLE_SEND)
  add_compile_definitions(UB_PORTABLE_SEND)
  file(CONFIGURE OUTPUT "${marker}" CONTENT "// While this file exists, send.h takes the portable path.\n")
else()
  file(REMOVE "${marker}")
endif()

if(UNBRACKET_SANITIZE)
  add_compile_options(-fsanitize=${UNBRACKET_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
  add_link_options(-fsanitize=${UNBRACKET_SANITIZE})
  # Instrumentation makes gcc's flow-based warnings unreliable.
  set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
  if(UNBRACKET_SANITIZE MATCHES thread)
    add_compile_definitions(UB_SANITIZE_THREAD)
  endif()
endif()
