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

# The compiler is asked, because flags such as -m32 or -mabi change the answer. The names are those of runtime/asm.
include(CheckSymbolExists)
set(UNBRACKET_CPU other)
foreach(cpu x86-64 aarch64 riscv64)
  string(MAKE_C_IDENTIFIER "UB_CPU_${cpu}" macro)
  string(TOUPPER ${macro} macro)
  check_symbol_exists(${macro} "${PROJECT_SOURCE_DIR}/runtime/include/unbracket/abi/cpu.h" ${macro})
  if(${macro})
    set(UNBRACKET_CPU ${cpu})
    break()
  endif()
endforeach()

# Calls skip the PLT where that is known to work, which it does not on PowerPC. The other flag marks the targets of
# indirect branches, for the processors that check them.
set(UNBRACKET_CPU_FLAGS "")
if(UNBRACKET_CPU STREQUAL "x86-64")
  set(UNBRACKET_CPU_FLAGS -fno-plt -fcf-protection)
elseif(UNBRACKET_CPU STREQUAL "aarch64")
  set(UNBRACKET_CPU_FLAGS -fno-plt -mbranch-protection=bti)
endif()

# NSInteger is then an int, which Foundation's formats pass for a long of the same size.
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
  add_compile_options(-Wno-format)
endif()

option(UNBRACKET_BUILD_FRAMEWORKS "Build Foundation and XCTest, which need more libraries than the runtime does" ON)

if(UNBRACKET_SANITIZE)
  add_compile_options(-fsanitize=${UNBRACKET_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
  add_link_options(-fsanitize=${UNBRACKET_SANITIZE})
  # Instrumentation makes gcc's flow-based warnings unreliable.
  set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
  if(UNBRACKET_SANITIZE MATCHES thread)
    add_compile_definitions(UB_SANITIZE_THREAD)
  endif()
endif()
