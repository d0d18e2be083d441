# Debian installs pytest, and the modules that the tests use, for its own Python.
find_program(PATHWISE_PYTHON python3 HINTS /usr/bin REQUIRED)

# pathwise_add_pytest(name arguments...)
# A CTest test that runs pytest with these arguments in the current folder.
function(pathwise_add_pytest name)
    add_test(NAME ${name} COMMAND ${PATHWISE_PYTHON} -B -m pytest -q -p no:cacheprovider ${ARGN}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
        "PATHWISE_CLI=$<TARGET_FILE:pathwise-cli>;PATHWISE_BUILD=${PROJECT_BINARY_DIR};CXX=${CMAKE_CXX_COMPILER}")
endfunction()
