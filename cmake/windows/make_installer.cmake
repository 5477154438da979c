# CPack runs this on the staged files. Its own NSIS template cannot install without an administrator.
set(staged ${CPACK_TEMPORARY_DIRECTORY})

# The uninstaller names each file, so that it leaves whatever a user has put into the folder.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${staged} ${staged}/*)
list(REVERSE entries)
foreach(entry IN LISTS entries)
    string(REPLACE "/" "\\" name ${entry})
    if(IS_DIRECTORY ${staged}/${entry})
        string(APPEND removals "RMDir \"$INSTDIR\\${name}\"\n")
    else()
        string(APPEND removals "Delete \"$INSTDIR\\${name}\"\n")
    endif()
endforeach()
file(WRITE ${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh "${removals}")

set(installer ${CPACK_TOPLEVEL_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}-setup.exe)
execute_process(COMMAND makensis -V2 -WX -DVERSION=${CPACK_PACKAGE_VERSION} -DSTAGED=${staged} -DINSTALLER=${installer}
    -DREMOVALS=${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh ${CMAKE_CURRENT_LIST_DIR}/installer.nsi COMMAND_ERROR_IS_FATAL ANY)
set(CPACK_EXTERNAL_BUILT_PACKAGES ${installer})
