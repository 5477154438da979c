# For building the Windows programs on Debian. The libraries are those that build_libraries put in build/windows/prefix.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
# The variant with std::thread.
set(CMAKE_C_COMPILER /usr/bin/x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER /usr/bin/x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER /usr/bin/x86_64-w64-mingw32-windres)

cmake_path(SET VX_WINDOWS_PREFIX NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build/windows/prefix)
list(APPEND CMAKE_FIND_ROOT_PATH ${VX_WINDOWS_PREFIX} /usr/x86_64-w64-mingw32)
list(APPEND CMAKE_PREFIX_PATH ${VX_WINDOWS_PREFIX})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# moc and rcc are Debian's own, which are of the same version.
file(GLOB host_packages /usr/lib/*-linux-gnu/cmake/Qt6HostInfo)
cmake_path(GET host_packages PARENT_PATH host_packages)
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "")
