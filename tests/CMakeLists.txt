find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(nlohmann_json REQUIRED)

add_library(vx_test_support STATIC)
vx_add_sources(vx_test_support support)
target_compile_options(vx_test_support PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
target_link_libraries(vx_test_support PUBLIC vx_core Qt6::Test)
set_source_files_properties(support/test_paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "VX_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";VX_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # With nice, since kill_test takes the longest and should not wait for the others.
    set(own_display nice ${CMAKE_CURRENT_SOURCE_DIR}/own_display)
elseif(CMAKE_CROSSCOMPILING)
    set(emulator wine)
endif()

# One program for several folders, because linking is slow; CTest still runs each *_test.cpp on its own.
function(vx_test_program target)
    cmake_parse_arguments(ARG "" "" "FOLDERS;LIBRARIES;HEADERS;LAUNCHER" ${ARGN})
    add_executable(${target} test_main.cpp)
    vx_add_sources(${target} ${ARG_FOLDERS})
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    vx_windows_program(${target} Tests)
    target_link_libraries(${target} PRIVATE vx_test_support ${ARG_LIBRARIES})
    target_precompile_headers(${target} PRIVATE ${VX_STANDARD_HEADERS} ${ARG_HEADERS})
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${ARG_LAUNCHER} ${emulator} $<TARGET_FILE:${target}> ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS ${target})
    endforeach()
endfunction()

vx_test_program(core_tests FOLDERS core HEADERS <QTest>)
vx_test_program(file_tests FOLDERS importers exporters app/files app/cli app/library HEADERS <QTest>
    LIBRARIES vx_files voxchisel::voxchisel Qt6::Gui nlohmann_json::nlohmann_json draco::draco)
add_dependencies(file_tests voxchisel-cli)
if(CMAKE_CROSSCOMPILING)
    # For ./run wine. The rest needs a window, or programs of the system that it runs on.
    get_property(all_tests DIRECTORY PROPERTY TESTS)
    set_property(TEST ${all_tests} PROPERTY ENVIRONMENT WINEQT_FORCE_STDERR_LOGGING=1 WINEDEBUG=-all WINEPREFIX=${PROJECT_BINARY_DIR}/wine LC_ALL=C.UTF-8
        "WINEPATH=${PROJECT_BINARY_DIR}/bin\\;${VX_WINDOWS_PREFIX}/bin")
    return()
endif()

find_package(benchmark REQUIRED)
vx_test_program(gui_tests FOLDERS views app/gui HEADERS <QtWidgets> <QTest> LIBRARIES vx_gui
    LAUNCHER ${own_display})
target_compile_definitions(gui_tests PRIVATE VX_GUI_TESTS)
add_dependencies(gui_tests voxchisel-assimp)

add_subdirectory(docs)
add_test(NAME installed_package COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR} -DBINARY_DIR=${PROJECT_BINARY_DIR}
    -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${CMAKE_CXX_FLAGS}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/app/library/installed_package.cmake)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT VOXCHISEL_SANITIZER STREQUAL "thread")
    add_test(NAME kill_test COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/crash/kill_test.py $<TARGET_FILE:voxchisel>)
    set_tests_properties(kill_test PROPERTIES TIMEOUT 1800 COST 1000) # The longest starts first.
endif()

if(VOXCHISEL_SANITIZER STREQUAL "thread")
    target_sources(gui_tests PRIVATE sanitizers/qt_processes.cpp sanitizers/qt_threads.cpp)
    target_sources(file_tests PRIVATE sanitizers/qt_processes.cpp)
    file(STRINGS sanitizers/qt_threads.cpp wrapped REGEX "^VX_WRAP")
    list(TRANSFORM wrapped REPLACE "^VX_WRAP\\(\"([^\"]+)\".*" "LINKER:--wrap=\\1")
    target_link_options(gui_tests PRIVATE ${wrapped})
endif()

add_executable(interop_raycasts EXCLUDE_FROM_ALL interop/raycasts.cpp)
target_link_libraries(interop_raycasts PRIVATE voxchisel::voxchisel)
set_target_properties(interop_raycasts PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(interop_picture EXCLUDE_FROM_ALL interop/picture.cpp)
target_link_libraries(interop_picture PRIVATE vx_files)
set_target_properties(interop_picture PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(voxchisel-screenshots EXCLUDE_FROM_ALL screenshots/main.cpp
    app/gui/artworks.cpp app/gui/editor_driver.cpp app/gui/editor_tour.cpp app/gui/level_driver.cpp app/gui/level_works.cpp
    app/gui/shortcut_page.cpp app/gui/tutorial_works.cpp)
set_target_properties(voxchisel-screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(voxchisel-screenshots PRIVATE vx_test_support vx_gui)
target_compile_options(voxchisel-screenshots PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
add_dependencies(voxchisel-screenshots voxchisel-assimp)

add_executable(voxchisel-bench EXCLUDE_FROM_ALL)
vx_add_sources(voxchisel-bench bench)
set_target_properties(voxchisel-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(voxchisel-bench PRIVATE vx_test_support vx_gui voxchisel::voxchisel benchmark::benchmark EGL)
add_dependencies(voxchisel-bench voxchisel-cli)

if(VOXCHISEL_SANITIZER)
    target_sources(gui_tests PRIVATE sanitizers/keep_libraries.cpp)
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_SOURCE_DIR}/sanitizers/options.cmake)
    get_property(all_tests DIRECTORY PROPERTY TESTS)
    set_property(TEST ${all_tests} PROPERTY TIMEOUT 3600)
endif()

# The flags that .ci/lint hands to clang-tidy. Generated and outside headers count as system headers.
set(includes "$<TARGET_PROPERTY:gui_tests,INCLUDE_DIRECTORIES>;$<TARGET_PROPERTY:file_tests,INCLUDE_DIRECTORIES>")
set(includes "$<REMOVE_DUPLICATES:${includes};$<TARGET_PROPERTY:core_tests,INCLUDE_DIRECTORIES>>")
set(outside "^/usr/include/|_autogen/")
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/lint/compile_flags.txt CONTENT "-std=c++23
-fPIC
-DVX_SOURCE_DIR=\"\"
-DVX_BINARY_DIR=\"\"
-isystem${STB_INCLUDE_DIR}
-isystem${LUA_INCLUDE_DIR}
-I$<JOIN:$<FILTER:${includes},EXCLUDE,${outside}|^/usr/include$>,\n-I>
-isystem$<JOIN:$<FILTER:${includes},INCLUDE,${outside}>,\n-isystem>
-D$<JOIN:$<TARGET_PROPERTY:gui_tests,COMPILE_DEFINITIONS>,\n-D>
")
