# Debian's own Python comes first: it is the one that has the python3-jsonschema package.
find_program(VOXCHISEL_TEST_PYTHON python3 HINTS /usr/bin)

file(GLOB tests CONFIGURE_DEPENDS *_test.py)
foreach(test IN LISTS tests)
    cmake_path(GET test STEM name)
    add_test(NAME ${name} COMMAND ${own_display} ${VOXCHISEL_TEST_PYTHON} -B ${test})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS docs ENVIRONMENT
        "VOXCHISEL_CLI=$<TARGET_FILE:voxchisel-cli>;VOXCHISEL_BUILD=${PROJECT_BINARY_DIR};CMAKE=${CMAKE_COMMAND}")
endforeach()
