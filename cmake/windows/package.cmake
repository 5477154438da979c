# A portable zip, and an installer for one user, which needs no administrator.
set(CPACK_GENERATOR ZIP External)
set(CPACK_PACKAGE_FILE_NAME voxchisel-${PROJECT_VERSION}-windows)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_EXTERNAL_ENABLE_STAGING ON)
set(CPACK_EXTERNAL_PACKAGE_SCRIPT ${CMAKE_CURRENT_LIST_DIR}/make_installer.cmake)
