function(unbracket_runtime_part target kind)
  add_library(${target} ${kind} ${ARGN})
  target_include_directories(${target} PRIVATE include)
  # Generated tables are declared with the contract's structs and read through the runtime's own.
  target_compile_options(${target} PRIVATE -fno-strict-aliasing ${UNBRACKET_CPU_FLAGS})
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON CXX_EXTENSIONS ON)
endfunction()

if(UNBRACKET_CPU STREQUAL "other")
  set(dispatcher "")
  set(cpu_sources portable/Arguments.c portable/Entries.c portable/TrampolineSupply.cpp portable/Try.cpp)
  # gcc would free a frame with saved arguments in it before a tail call.
  set_property(SOURCE ${cpu_sources} APPEND PROPERTY COMPILE_OPTIONS
    -fexceptions -funwind-tables -fno-lto -fno-optimize-sibling-calls)
elseif(UNBRACKET_CPU STREQUAL "x86-64")
  set(dispatcher asm/x86-64.S asm/x86-64-try.S)
  set(cpu_sources asm/x86-64-trampolines.S TrampolinePages.cpp FrameRule.cpp ShortThrow.cpp)
else()
  set(dispatcher asm/${UNBRACKET_CPU}.S)
  set(cpu_sources TrampolinePages.cpp)
endif()

set(hot_sources ${dispatcher} HotOwnership.cpp HotSends.cpp OutOfLine.c)
# A debugger passes over what has no line information.
set_property(SOURCE ${dispatcher} OutOfLine.c APPEND PROPERTY COMPILE_OPTIONS -g0)
set_property(SOURCE OutOfLine.c APPEND PROPERTY COMPILE_OPTIONS -fexceptions)

# Every program maps nearly all of the runtime, so what runs seldom is built for size.
set_property(SOURCE Class.cpp ClassBuilder.cpp Guards.cpp Image.cpp ImageNames.cpp Initialize.cpp Ivar.cpp Method.cpp
  Property.cpp Protocol.cpp Selector.cpp Trampolines.cpp TypeEncoding.cpp
  APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)

unbracket_runtime_part(unbracket-types OBJECT types/TypeString.cpp)

# All but the root classes, so it builds without the tool.
unbracket_runtime_part(unbracket-runtime-core OBJECT ${hot_sources}
  Accessors.cpp Bias.cpp Cache.cpp Class.cpp ClassBuilder.cpp Dispatch.cpp Fatal.cpp Guards.cpp
  Heap.cpp Image.cpp Initialize.cpp
  Instance.cpp Ivar.cpp IvarAccess.cpp Locks.cpp Method.cpp Pool.cpp Property.cpp Protocol.cpp RefCount.cpp Selector.cpp SizeGetters.cpp Thread.cpp
  TypeEncoding.cpp
  Arc.cpp Associations.cpp BlockClasses.cpp Blocks.cpp Catch.cpp Enumeration.cpp Frame.cpp ImageNames.cpp
  Monitor.cpp OldNames.cpp Throw.cpp Trampolines.cpp Uncounted.cpp Weak.cpp ${cpu_sources})

# Instrumented C++ refers to the C++ library, which a C program does not link.
if(UNBRACKET_SANITIZE)
  list(FILTER hot_sources EXCLUDE REGEX "\\.cpp$")
endif()
unbracket_runtime_part(unbracket-nonshared STATIC ${hot_sources})
target_compile_definitions(unbracket-nonshared PRIVATE UB_NONSHARED)
# Unoptimised, these would refer to the C++ library, which a C program does not link.
target_compile_options(unbracket-nonshared PRIVATE -O2)

unbracket_runtime_part(unbracket-runtime-root OBJECT)
unbracket_own_sources(unbracket-runtime-root NSObject.m)
set(objects $<TARGET_OBJECTS:unbracket-runtime-core> $<TARGET_OBJECTS:unbracket-runtime-root>
  $<TARGET_OBJECTS:unbracket-types>)

unbracket_runtime_part(unbracket-runtime SHARED ${objects} PinImage.cpp)
target_link_options(unbracket-runtime PRIVATE LINKER:-z,nodelete,-z,defs,--as-needed,--gc-sections
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")

unbracket_runtime_part(unbracket-runtime-static STATIC ${objects} gdb/Embedded.S)
set_target_properties(unbracket-runtime-static PROPERTIES OUTPUT_NAME unbracket-runtime)

foreach(target unbracket-runtime unbracket-runtime-static)
  target_include_directories(${target} INTERFACE "${UNBRACKET_INCLUDE_DIR}")
  add_dependencies(${target} unbracket-headers)
endforeach()

add_subdirectory(gdb)
