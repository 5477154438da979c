# The installed library. It is shared, and exports only what its one header declares, so the rest is free to change.
add_library(voxchisel_library SHARED)
add_library(voxchisel::voxchisel ALIAS voxchisel_library)
vx_add_sources(voxchisel_library .)
target_include_directories(voxchisel_library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:include>)
target_compile_features(voxchisel_library INTERFACE cxx_std_17)
target_link_libraries(voxchisel_library PRIVATE vx_files)
target_link_options(voxchisel_library PRIVATE $<$<PLATFORM_ID:Linux>:-Wl,--exclude-libs,ALL>)
set_target_properties(voxchisel_library PROPERTIES OUTPUT_NAME voxchisel EXPORT_NAME voxchisel SOVERSION 1
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/voxchisel)
write_basic_package_version_file(voxchisel-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS voxchisel_library EXPORT voxchisel COMPONENT library)
install(EXPORT voxchisel NAMESPACE voxchisel:: FILE voxchisel-config.cmake DESTINATION ${package_folder} COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/voxchisel-config-version.cmake DESTINATION ${package_folder} COMPONENT library)
install(DIRECTORY voxchisel DESTINATION include COMPONENT library)
