pathwise_add_tests(cli SOURCES frame_test.cpp PROGRAMS pathwise-cli)
