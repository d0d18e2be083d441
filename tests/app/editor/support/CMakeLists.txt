# The first serves a test of one widget or page; the second brings the whole window.
add_library(pathwise_editor_test_events STATIC events.cpp)
target_link_libraries(pathwise_editor_test_events PUBLIC pathwise_editor_document pathwise_editor_widgets)
add_library(pathwise_editor_test_support STATIC test_editor.cpp tutorial_steps.cpp)
target_link_libraries(pathwise_editor_test_support PUBLIC pathwise_editor_test_events pathwise_editor_window)
foreach(target pathwise_editor_test_events pathwise_editor_test_support)
    pathwise_use_precompiled(${target} test)
    set_target_properties(${target} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
endforeach()
