add_subdirectory(layout)
add_subdirectory(cli)
add_subdirectory(editor)
