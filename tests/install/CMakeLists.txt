include(${PROJECT_SOURCE_DIR}/tests/support/Pytest.cmake)
pathwise_add_pytest(install/installed test_installed.py)
