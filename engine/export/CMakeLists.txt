pathwise_add_library(pathwise_export
    SOURCES
        escaping.cpp
        export.cpp
        export_files.cpp
        formats.cpp
        wording.cpp
        data/columns.cpp
        data/delimited.cpp
        data/json.cpp
        data/text.cpp
        templates/identifiers.cpp
    LIBRARIES pathwise_model)
