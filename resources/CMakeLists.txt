# Shaders and icons are compiled in, as :/shaders/NAME and :/icons/NAME.
qt_add_library(vx_resources STATIC)
target_link_libraries(vx_resources PRIVATE Qt6::Core)
set_target_properties(vx_resources PROPERTIES AUTOMOC ON)
file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} shaders/*)
qt_add_resources(vx_resources shaders PREFIX / FILES ${shaders})

file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
if(TARGET Qt6::Svg)
    qt_add_resources(vx_resources icons PREFIX / FILES ${icons})
    target_compile_definitions(vx_resources PUBLIC VX_ICON_FORMAT="svg")
else()
    # The Windows package has only Qt's base, so its icons are drawn now, large enough for any screen.
    find_program(RSVG_CONVERT rsvg-convert REQUIRED)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/icons)
    foreach(icon IN LISTS icons)
        string(REGEX REPLACE "svg$" "png" picture ${CMAKE_CURRENT_BINARY_DIR}/${icon})
        add_custom_command(OUTPUT ${picture} DEPENDS ${icon} VERBATIM
            COMMAND ${RSVG_CONVERT} --width 144 --output ${picture} ${CMAKE_CURRENT_SOURCE_DIR}/${icon})
        list(APPEND pictures ${picture})
    endforeach()
    qt_add_resources(vx_resources icons PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${pictures})
    target_compile_definitions(vx_resources PUBLIC VX_ICON_FORMAT="png")
endif()
