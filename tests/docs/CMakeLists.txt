pathwise_add_tests(docs SOURCES docs_test.cpp PROGRAMS pathwise-cli)
