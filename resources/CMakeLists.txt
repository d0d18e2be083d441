# The examples and the manual, compiled in as :/examples and :/docs.
file(GLOB examples CONFIGURE_DEPENDS examples/*.pathwise)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
file(CONFIGURE OUTPUT resources.cpp CONTENT "")
pathwise_add_library(pathwise_resources SOURCES ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp)
qt_add_resources(pathwise_resources examples PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${examples})
qt_add_resources(pathwise_resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
