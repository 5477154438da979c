# What `cmake --install` puts in place beside the library. docs/install.md lists the components.
include(GNUInstallDirs)

# The programs look for the helper beside themselves, and the editor for its files in ../share.
install(TARGETS voxchisel-cli voxchisel-assimp COMPONENT programs)
install(TARGETS voxchisel COMPONENT editor BUNDLE DESTINATION . COMPONENT editor)
if(APPLE)
    set(share voxchisel.app/Contents/Resources/share)
else()
    set(share share)
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/starter DESTINATION ${share}/voxchisel COMPONENT editor
    FILES_MATCHING PATTERN *.vxp PATTERN *.png)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/engines ${PROJECT_SOURCE_DIR}/resources/scripts
    DESTINATION ${share}/voxchisel COMPONENT programs)

# The manual keeps the layout of the source, so that its links hold.
set(manual ${share}/doc/voxchisel)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
    DESTINATION ${manual} COMPONENT manual)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${manual} RENAME copyright COMPONENT manual)
# Lua is linked in, so its licence goes along.
install(FILES /usr/share/doc/liblua5.4-dev/copyright DESTINATION ${manual} RENAME copyright.lua COMPONENT manual OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual} COMPONENT manual)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/app/examples DESTINATION ${manual}/app COMPONENT manual)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/app/library/voxchisel DESTINATION ${manual}/app/library COMPONENT manual)

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
if(VX_WINDOWS_PREFIX)
    include(${CMAKE_CURRENT_LIST_DIR}/windows/runtime.cmake)
endif()
if(UNIX)
    foreach(program voxchisel voxchisel-cli voxchisel-assimp)
        install(CODE "
            include([[${CMAKE_CURRENT_LIST_DIR}/manual_page.cmake]])
            vx_install_manual_page([[$<TARGET_FILE:${program}>]] [[${desktop}/${program}.1.in]] ${PROJECT_VERSION}
                [[${CMAKE_INSTALL_MANDIR}/man1]])" COMPONENT manual)
    endforeach()
endif()

if(UNIX AND NOT APPLE)
    install(FILES ${desktop}/voxchisel.desktop DESTINATION share/applications COMPONENT desktop)
    install(FILES ${desktop}/app.voxchisel.Voxchisel.metainfo.xml DESTINATION share/metainfo COMPONENT desktop)
    install(FILES ${desktop}/voxchisel.xml DESTINATION share/mime/packages COMPONENT desktop)
    install(FILES ${desktop}/voxchisel.thumbnailer DESTINATION share/thumbnailers COMPONENT desktop)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/voxchisel.svg DESTINATION share/icons/hicolor/scalable/apps
        COMPONENT desktop)
endif()
