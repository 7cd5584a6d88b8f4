# The adapter names GNUstep's symbols but links none of its libraries, so it builds and installs without them.
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" OR NOT CMAKE_SIZEOF_VOID_P EQUAL 8 OR UNBRACKET_SANITIZE)
  return()
endif()
set(runtime "${PROJECT_SOURCE_DIR}/runtime")
add_dependencies(Unbracket::GNUstep unbracket-products)
unbracket_publish_headers(gnustep-headers include)

function(unbracket_gnustep_part target kind)
  unbracket_runtime_part(${target} ${kind} ${ARGN})
  set_property(TARGET ${target} PROPERTY INCLUDE_DIRECTORIES
    "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}/include/unbracket/gnustep" "${runtime}/include"
    "${runtime}")
  add_dependencies(unbracket-products ${target})
endfunction()

# These are compiled from our own runtime's sources. A compiler looks for a header beside the source first, so each is
# compiled from the build folder, where it finds this folder's Class.h and its kin.
set(shared "")
foreach(name Accessors.cpp Arc.cpp Associations.cpp Blocks.cpp Blocks.h Catch.cpp Fatal.cpp IvarAccess.cpp
             PinImage.cpp Property.cpp Throw.cpp TrampolinePages.cpp Trampolines.cpp TypeEncoding.cpp Weak.cpp)
  add_custom_command(OUTPUT ${name} COMMAND "${CMAKE_COMMAND}" -E copy "${runtime}/${name}" ${name}
    DEPENDS "${runtime}/${name}" VERBATIM)
  list(APPEND shared "${CMAKE_CURRENT_BINARY_DIR}/${name}")
endforeach()
# Exceptions.cpp stands between these and the unwinder, and GCC's runtime reports what nothing catches.
set_property(SOURCE "${CMAKE_CURRENT_BINARY_DIR}/Catch.cpp" PROPERTY COMPILE_DEFINITIONS
  ub_try_landed=ub_try_landed_in_cxx __cxa_rethrow=ub_gnustep_rethrow)
set_property(SOURCE "${CMAKE_CURRENT_BINARY_DIR}/Throw.cpp" PROPERTY COMPILE_DEFINITIONS
  objc_setUncaughtExceptionHandler=ub_unused_setUncaughtExceptionHandler)
# A debugger passes over what has no line information.
set_property(SOURCE Send.S "${runtime}/asm/x86-64-try.S" PROPERTY COMPILE_OPTIONS -g0)

file(GLOB own CONFIGURE_DEPENDS *.cpp)
unbracket_gnustep_part(unbracket-gnustep-runtime SHARED ${own} ${shared} Send.S "${runtime}/asm/x86-64-trampolines.S"
  $<TARGET_OBJECTS:unbracket-types>)
target_include_directories(unbracket-gnustep-runtime BEFORE PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_options(unbracket-gnustep-runtime PRIVATE LINKER:-z,nodelete,--as-needed,-Bsymbolic-functions
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")

unbracket_gnustep_part(unbracket-gnustep-nonshared STATIC GccCode.c ImageHooks.c Send.S
  "${runtime}/asm/x86-64-try.S")
target_compile_definitions(unbracket-gnustep-nonshared PRIVATE UB_NONSHARED)

# A program may use nothing of Base by name, but the adapter does.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/lib/libunbracket-gnustep.so" CONTENT
  "INPUT(-lunbracket-gnustep-nonshared -lunbracket-gnustep-runtime -lgnustep-base -lobjc AS_NEEDED(-lm))\n")
configure_file(unbracket-gnustep.pc.in "${PROJECT_BINARY_DIR}/lib/pkgconfig/unbracket-gnustep.pc" @ONLY)
if(UNBRACKET_INSTALL)
  set(pkg_config_prefix "\${pcfiledir}/../..")
  configure_file(unbracket-gnustep.pc.in installed/unbracket-gnustep.pc @ONLY)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/installed/unbracket-gnustep.pc" DESTINATION lib/pkgconfig)
endif()
