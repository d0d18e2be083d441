pathwise_add_library(pathwise_machine_formats
    SOURCES
        dot_text.cpp
        graphwalker_json.cpp
        graphwalker_reader.cpp
        machine_builder.cpp
        machine_formats.cpp
        scripts.cpp
    LIBRARIES pathwise_model)
