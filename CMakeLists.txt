cmake_minimum_required(VERSION 3.22)
project(Pathwise VERSION 0.1.0 DESCRIPTION "Pairwise tables and state machine paths for testers" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests" ON)
option(PATHWISE_WERROR "Treat compiler warnings as errors" OFF)
set(PATHWISE_SANITIZER "" CACHE STRING "A value for -fsanitize=, such as address,undefined or thread")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Concurrent LinguistTools)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
include(GNUInstallDirs)
include(cmake/Targets.cmake)

add_subdirectory(translations)
add_subdirectory(resources)
add_subdirectory(model)
add_subdirectory(engine)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
