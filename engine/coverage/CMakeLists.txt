pathwise_add_library(pathwise_coverage
    SOURCES
        cell_matcher.cpp combination_scan.cpp existing_rows.cpp json_tests.cpp pair_coverage.cpp set_cover.cpp
        sheet_layout.cpp suite_review.cpp table_coverage.cpp
    LIBRARIES pathwise_tables pathwise_sheets)
