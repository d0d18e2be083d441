pathwise_add_tests(editor_runs
    SOURCES exploring_test.cpp run_desk.cpp running_test.cpp
    LIBRARIES pathwise_editor_test_support
    PROGRAMS pathwise-cli pathwise-layout)
