add_executable(pathwise-print main.cpp)
target_link_libraries(pathwise-print PRIVATE Qt6::Gui Qt6::Svg)
