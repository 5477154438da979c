# Runs before CPack packs: the files that Debian wants, and other installations do not.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(permissions PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(changelog ${share}/doc/voxchisel/changelog)
file(WRITE ${changelog} "voxchisel (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * See CHANGELOG.md in this folder.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(CHMOD ${changelog} ${permissions})
execute_process(COMMAND gzip -9nf ${changelog} COMMAND_ERROR_IS_FATAL ANY)

configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/voxchisel COPYONLY
    NO_SOURCE_PERMISSIONS)
file(CHMOD ${share}/lintian ${share}/lintian/overrides ${permissions} OWNER_EXECUTE GROUP_EXECUTE WORLD_EXECUTE)
