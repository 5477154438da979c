# The libraries whose Debian source packages have no CMake build that works for Windows. See ../build_libraries.
cmake_minimum_required(VERSION 3.25)
project(small_libraries LANGUAGES C CXX)

function(vx_small_library name folder)
    cmake_parse_arguments(ARG "" "EXCEPT" "SOURCES;HEADERS" ${ARGN})
    list(TRANSFORM ARG_SOURCES PREPEND ${SOURCES}/${folder}/)
    list(TRANSFORM ARG_HEADERS PREPEND ${SOURCES}/${folder}/)
    file(GLOB sources ${ARG_SOURCES})
    if(ARG_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "/(${ARG_EXCEPT})\\.c$")
    endif()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${SOURCES}/${folder} PRIVATE ${PROJECT_BINARY_DIR})
    install(TARGETS ${name})
    install(FILES ${ARG_HEADERS} TYPE INCLUDE)
endfunction()

vx_small_library(z zlib SOURCES *.c HEADERS zlib.h zconf.h)

vx_small_library(minizip zlib/contrib/minizip SOURCES ioapi.c unzip.c HEADERS ioapi.h unzip.h)
target_link_libraries(minizip PRIVATE z)

configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt pnglibconf.h COPYONLY)
install(FILES ${PROJECT_BINARY_DIR}/pnglibconf.h TYPE INCLUDE)
vx_small_library(png libpng1.6 SOURCES png*.c EXCEPT pngtest HEADERS png.h pngconf.h)
target_link_libraries(png PRIVATE z)

vx_small_library(gif giflib SOURCES egif_lib.c dgif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c
    HEADERS gif_lib.h)

file(CONFIGURE OUTPUT config.h CONTENT "#include <sys/param.h>\n#define HAVE_UNISTD_H 1\n")
vx_small_library(md libmd SOURCES src/sha2.c src/sha256hl.c HEADERS include/sha2.h)
target_include_directories(md PRIVATE ${SOURCES}/libmd/include)

# Debian's luaconf.h asks for this file, to find native modules, which the sandbox never loads.
file(CONFIGURE OUTPUT lua5.4-deb-multiarch.h CONTENT "")
install(FILES ${PROJECT_BINARY_DIR}/lua5.4-deb-multiarch.h TYPE INCLUDE)
vx_small_library(lua5.4-c++ lua5.4/src SOURCES *.c EXCEPT "luac?" HEADERS lua.h lua.hpp luaconf.h lualib.h lauxlib.h)
get_target_property(lua_sources lua5.4-c++ SOURCES)
set_source_files_properties(${lua_sources} PROPERTIES LANGUAGE CXX)
