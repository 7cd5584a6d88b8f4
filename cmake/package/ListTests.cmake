# Read by ctest: adds a test for each name that `program` lists.

execute_process(COMMAND ${emulator} "${program}" --list WORKING_DIRECTORY "${folder}"
  OUTPUT_VARIABLE listing RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  # It is not built, or it crashes. This test fails, and shows why.
  add_test("${prefix}${target}" ${emulator} "${program}" --list)
  return()
endif()

# A +load method may have printed lines of its own.
string(REGEX MATCHALL "[^];\n[]+" names "${listing}")
list(FILTER names INCLUDE REGEX "^[^ /]+/[^ /]+$")
foreach(name IN LISTS names)
  add_test("${prefix}${name}" ${emulator} "${program}" "${name}")
  set_tests_properties("${prefix}${name}" PROPERTIES WORKING_DIRECTORY "${folder}"
    SKIP_REGULAR_EXPRESSION "Executed 1 test, with 1 test skipped and 0 failures")
endforeach()
