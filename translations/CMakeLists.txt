pathwise_add_library(pathwise_translations SOURCES languages.cpp)
qt_add_translation(catalogues pathwise_en.ts pathwise_de.ts pathwise_ja.ts OPTIONS -silent)
qt_add_resources(pathwise_translations translation_files
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues} OPTIONS --no-compress)
