# Shaders and icons are compiled in, as :/shaders/NAME and :/icons/NAME.
qt_add_library(vx_resources STATIC)
target_link_libraries(vx_resources PRIVATE Qt6::Core)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* shaders/*)
qt_add_resources(vx_resources resources PREFIX / FILES ${files})
set_target_properties(vx_resources PROPERTIES AUTOMOC ON)
