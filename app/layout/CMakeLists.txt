pkg_check_modules(Gvc REQUIRED IMPORTED_TARGET libgvc)
add_executable(pathwise-layout geometry.cpp main.cpp)
target_link_libraries(pathwise-layout PRIVATE PkgConfig::Gvc Threads::Threads)
