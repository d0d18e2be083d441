# How every Pathwise target is compiled. A target takes one of three precompiled headers (core, widgets
# or test) together with the flags that the header was built with.

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${PATHWISE_WERROR}>:-Werror>)
add_compile_definitions(QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
include_directories(${PROJECT_SOURCE_DIR})
if(PATHWISE_SANITIZER)
    add_compile_options(-fsanitize=${PATHWISE_SANITIZER} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # Qt 6.4 compares two empty lists by giving memcmp a null pointer and a size of 0.
    add_compile_options(-fno-sanitize=nonnull-attribute)
    add_link_options(-fsanitize=${PATHWISE_SANITIZER})
endif()
if(PATHWISE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

function(pathwise_precompile kind)
    cmake_parse_arguments(ARG "" "" "HEADERS;LIBRARIES;OPTIONS" ${ARGN})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled_${kind}.cpp CONTENT "")
    add_library(precompiled_${kind} OBJECT ${PROJECT_BINARY_DIR}/precompiled_${kind}.cpp)
    target_link_libraries(precompiled_${kind} PRIVATE ${ARG_LIBRARIES})
    target_compile_options(precompiled_${kind} PRIVATE ${ARG_OPTIONS})
    target_precompile_headers(precompiled_${kind} PRIVATE ${ARG_HEADERS})
endfunction()

# With CMAKE_UNITY_BUILD, a folder's files compile as one unit, which saves instantiating Qt's templates anew
# for each. So a name in an anonymous namespace must be unique in its folder.
function(pathwise_unite_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        string(MAKE_C_IDENTIFIER ${name} name)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
    endforeach()
endfunction()

function(pathwise_use_precompiled target kind)
    pathwise_unite_by_folder(${target})
    get_target_property(libraries precompiled_${kind} LINK_LIBRARIES)
    target_link_libraries(${target} PRIVATE ${libraries})
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:precompiled_${kind},COMPILE_OPTIONS>)
    target_precompile_headers(${target} REUSE_FROM precompiled_${kind})
endfunction()

set(PATHWISE_CORE_HEADERS
    <algorithm> <chrono> <cmath> <functional> <map> <memory> <mutex> <numeric> <optional> <ranges> <set>
    <span> <stop_token> <thread> <unordered_map> <unordered_set> <variant> <vector>
    <QCoreApplication> <QDir> <QFile> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap> <QPointF>
    <QProcess> <QRegularExpression> <QSet> <QStringList> <QTextStream>)
pathwise_precompile(core HEADERS ${PATHWISE_CORE_HEADERS} LIBRARIES Qt6::Core Threads::Threads)
# Widget code spends its time inside Qt, so more optimisation would only slow the build.
pathwise_precompile(widgets HEADERS ${PATHWISE_CORE_HEADERS} <QtWidgets>
    LIBRARIES Qt6::Widgets Threads::Threads OPTIONS $<$<CONFIG:Release>:-O1>)

# pathwise_add_library(name [WIDGETS] SOURCES files... LIBRARIES targets...)
function(pathwise_add_library name)
    cmake_parse_arguments(ARG "WIDGETS" "" "SOURCES;LIBRARIES" ${ARGN})
    add_library(${name} STATIC ${ARG_SOURCES})
    target_link_libraries(${name} PUBLIC Qt6::Core ${ARG_LIBRARIES})
    # Compiling one library need not wait for the libraries that it uses.
    set_target_properties(${name} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
    if(ARG_WIDGETS)
        set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
        pathwise_use_precompiled(${name} widgets)
    else()
        pathwise_use_precompiled(${name} core)
    endif()
endfunction()
