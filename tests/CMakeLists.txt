find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt defines the folder of each test as a macro, which would rule out one precompiled header for all.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
pathwise_precompile(test HEADERS ${PATHWISE_CORE_HEADERS} <QtWidgets> <QSignalSpy> <QTest>
    LIBRARIES Qt6::Widgets Qt6::Test Threads::Threads OPTIONS -O0)

add_subdirectory(support)

# pathwise_add_tests(name SOURCES files... LIBRARIES targets... [PROGRAMS targets...])
# Builds the program <name>_tests. Each file *_test.cpp becomes the CTest test <name>/<file>.
function(pathwise_add_tests name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES;PROGRAMS" ${ARGN})
    add_executable(${name}_tests ${ARG_SOURCES})
    set_target_properties(${name}_tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    target_link_libraries(${name}_tests PRIVATE pathwise_test_support ${ARG_LIBRARIES})
    pathwise_use_precompiled(${name}_tests test)
    if(ARG_PROGRAMS)
        add_dependencies(${name}_tests ${ARG_PROGRAMS})
    endif()
    list(FILTER ARG_SOURCES INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS ARG_SOURCES)
        get_filename_component(stem ${source} NAME_WE)
        add_test(NAME ${name}/${stem} COMMAND ${name}_tests ${stem})
        set_tests_properties(${name}/${stem} PROPERTIES TIMEOUT 900)
    endforeach()
endfunction()

file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(REMOVE_ITEM folders CMakeLists.txt support/CMakeLists.txt)
foreach(file IN LISTS folders)
    get_filename_component(folder ${file} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
