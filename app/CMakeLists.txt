add_subdirectory(layout)
add_subdirectory(print)
add_subdirectory(cli)
add_subdirectory(editor)
