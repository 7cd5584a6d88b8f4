find_package(GTest REQUIRED)

add_subdirectory(unit/runtime)
# libFuzzer comes with clang, and brings sanitizers of its own choice.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_subdirectory(fuzz)
endif()

if(NOT UNBRACKET_BUILD_TOOL)
  return()
endif()

# One program for both folders, because each link of clang is a large file to write.
file(GLOB sources CONFIGURE_DEPENDS unit/tool/*.cpp unit/driver/*.cpp)
add_executable(unbracket-tool-tests ${sources})
target_link_libraries(unbracket-tool-tests PRIVATE unbracket-driver GTest::gtest_main)
target_precompile_headers(unbracket-tool-tests REUSE_FROM unbracket-precompiled)
# For `Installation(UNBRACKET_BUILD_FOLDER)`, in tests that parse.
target_compile_definitions(unbracket-tool-tests PRIVATE UNBRACKET_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
add_dependencies(unbracket-tool-tests unbracket-headers)
add_test(NAME tool-unit COMMAND unbracket-tool-tests --gtest_brief=1)

configure_file(lit/lit.site.cfg.py.in lit/lit.site.cfg.py @ONLY)
add_test(NAME lit COMMAND "${UNBRACKET_LLVM_TOOLS_DIR}/lit" --succinct --verbose "${CMAKE_CURRENT_BINARY_DIR}/lit")
