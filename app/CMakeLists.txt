# Opening, saving and exporting on disk, for both programs. No Qt.
add_library(vx_files STATIC)
vx_product_target(vx_files files)
target_precompile_headers(vx_files REUSE_FROM vx_core)
target_link_libraries(vx_files PUBLIC vx_importers vx_exporters PRIVATE ${MD_LIBRARY})
target_include_directories(vx_files SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_compile_definitions(vx_files PRIVATE $<$<CONFIG:Debug>:XXH_NO_INLINE_HINTS=1>) # Or -Og fails on xxHash.

# Only this helper links Assimp and Draco. The programs that may call it are built with it.
add_executable(voxchisel-assimp)
vx_product_target(voxchisel-assimp assimp)
target_link_libraries(voxchisel-assimp PRIVATE vx_files assimp::assimp draco::draco)
vx_windows_program(voxchisel-assimp "Voxchisel's mesh reader")

add_executable(voxchisel-cli)
add_dependencies(voxchisel-cli voxchisel-assimp)
vx_product_target(voxchisel-cli cli)
target_link_libraries(voxchisel-cli PRIVATE vx_files CLI11::CLI11)
vx_windows_program(voxchisel-cli "Voxchisel's command line")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT VOXCHISEL_SANITIZER)
    # Loading libraries takes as long as converting a small model.
    target_link_options(voxchisel-cli PRIVATE -Wl,--gc-sections)
    if(VOXCHISEL_STATIC_CLI AND ZLIB_ARCHIVE AND PNG_ARCHIVE AND JPEG_ARCHIVE AND GIF_ARCHIVE AND MD_LIBRARY MATCHES "\\.a$"
        AND LUA_LIBRARY MATCHES "\\.a$")
        set_target_properties(voxchisel-cli PROPERTIES VX_STATIC ON)
        # Never with -static-libstdc++, after which GCC links the C library dynamically and the program cannot start.
        target_link_options(voxchisel-cli PRIVATE -static-pie)
    else()
        target_link_options(voxchisel-cli PRIVATE -static-libstdc++ -static-libgcc)
    endif()
endif()

add_subdirectory(library)

# The editor is a library, so that tests drive the very window that users get.
add_library(vx_gui STATIC)
vx_widget_target(vx_gui gui)
target_precompile_headers(vx_gui REUSE_FROM vx_views)
target_link_libraries(vx_gui PUBLIC vx_files vx_views)

add_executable(voxchisel WIN32 MACOSX_BUNDLE editor_main.cpp)
add_dependencies(voxchisel voxchisel-assimp)
target_link_libraries(voxchisel PRIVATE vx_gui)
vx_windows_program(voxchisel Voxchisel)
if(APPLE)
    set(bundle_icon ${PROJECT_SOURCE_DIR}/resources/desktop/voxchisel.icns)
    target_sources(voxchisel PRIVATE ${bundle_icon})
    set_source_files_properties(${bundle_icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(voxchisel PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/resources/desktop/Info.plist.in)
    # The editor looks for the helper beside itself.
    add_custom_command(TARGET voxchisel POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:voxchisel-assimp> $<TARGET_FILE_DIR:voxchisel>)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/install.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/package.cmake)
