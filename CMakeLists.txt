cmake_minimum_required(VERSION 3.25)
project(voxchisel VERSION 0.1.0 DESCRIPTION "Block and microvoxel editor for game artists" LANGUAGES CXX)

option(VOXCHISEL_QUICK_BUILD "For development: compile each file alone, and leave the widgets unoptimised" OFF)
option(VOXCHISEL_WERROR "Treat compiler warnings in the product's source as errors" ON)
option(VOXCHISEL_STATIC_CLI "On Linux with GCC, link the command line statically where the libraries allow it" ON)
option(BUILD_TESTING "Build the tests and benchmarks" ON)
set(VOXCHISEL_SANITIZER "" CACHE STRING "Build with a sanitizer: address (with undefined behaviour) or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23) # For std::expected.
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF) # With them, moc 6.4 reads <concepts> and fails on it.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT MSVC)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}") # core/ alone gains from -O3.
endif()
if(VOXCHISEL_SANITIZER STREQUAL "address")
    string(APPEND CMAKE_CXX_FLAGS " -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"
        " -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS")
elseif(VOXCHISEL_SANITIZER STREQUAL "thread")
    string(APPEND CMAKE_CXX_FLAGS " -fsanitize=thread")
elseif(VOXCHISEL_SANITIZER)
    message(FATAL_ERROR "VOXCHISEL_SANITIZER must be address, thread or empty")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-fno-semantic-interposition) # Or position-independent code would not be inlined.
    find_program(CCACHE_PROGRAM ccache)
    if(CCACHE_PROGRAM)
        # Without these settings, ccache skips what uses a precompiled header, and preprocesses each unit twice.
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1 CCACHE_INODECACHE=1
            CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
    endif()
    find_program(MOLD_PROGRAM mold)
    if(MOLD_PROGRAM AND LINUX AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12.1)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

if(WIN32)
    enable_language(RC)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _USE_MATH_DEFINES)
endif()
if(MINGW)
    # GCC does not align the stack for AVX on Windows (its bug 54412). The stack is as large as Linux gives.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move,-mbig-obj>)
    add_link_options(-Wl,--stack,8388608)
elseif(MSVC)
    # Lua's errors are exceptions that pass through extern "C". GCC's attributes are only hints.
    string(REPLACE "/EHsc" "/EHs" CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS}")
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/utf-8;/bigobj;/permissive-;/Zc:preprocessor;/wd5030>")
    add_link_options(/STACK:8388608 /MANIFEST:NO)
endif()

find_package(glm REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_package(GIF REQUIRED)
find_package(CLI11 REQUIRED)
# Static where there is a choice, since loading a library takes a tenth of a small conversion.
find_library(MD_LIBRARY NAMES libmd.a md REQUIRED)
# The build of Lua whose errors are C++ exceptions, so that they run destructors.
find_library(LUA_LIBRARY NAMES liblua5.4-c++.a lua5.4-c++ lua-c++ REQUIRED)
find_path(LUA_INCLUDE_DIR lauxlib.h PATH_SUFFIXES lua5.4 REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)
find_path(UTF8_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_package(draco REQUIRED)
find_package(assimp REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGL)
find_package(Qt6Svg QUIET)

# VX_PNG and so on name the static library for a target with the property VX_STATIC, and the usual one for any other.
foreach(library IN ITEMS ZLIB:z PNG:png JPEG:jpeg GIF:gif)
    string(REGEX MATCH "(.*):(.*)" library ${library})
    set(package ${CMAKE_MATCH_1})
    find_library(${package}_ARCHIVE lib${CMAKE_MATCH_2}.a)
    set(VX_${package} $<IF:$<BOOL:$<TARGET_PROPERTY:VX_STATIC>>,${${package}_ARCHIVE},${package}::${package}>)
endforeach()

set(VX_STANDARD_HEADERS <algorithm> <array> <expected> <filesystem> <functional> <map> <memory> <optional> <span>
    <string> <unordered_map> <vector> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)

# Adds every source file below the given folders to a target.
function(vx_add_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH group)
            cmake_path(RELATIVE_PATH group BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(MAKE_C_IDENTIFIER ${group} group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    # A first build is much faster when each folder is one unit.
    if(NOT VOXCHISEL_QUICK_BUILD)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
        # Included sources look like headers to GCC 12.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    endif()
    # Once inlined, std::expected looks uninitialised to GCC 12.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    # CMake 3.25 does not run moc again when a glob gains a file.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
endfunction()

# A part of the product. tests/docs/includes_test.py checks which folders may include which.
function(vx_product_target target)
    vx_add_sources(${target} ${ARGN})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -Wall -Wextra $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>
            -Wno-missing-field-initializers -Wno-sign-compare
            $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # GCC 12 misreads std::string.
            $<$<BOOL:${VOXCHISEL_WERROR}>:-Werror>)
    endif()
endfunction()

# Compiles the files of a folder in, so that the command line needs none beside it. See core/base/embedded_text.h.
function(vx_embed_texts target function folder)
    file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false ${PROJECT_SOURCE_DIR}/${folder}/*)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    foreach(file IN LISTS files)
        cmake_path(GET file FILENAME name)
        file(READ ${file} bytes HEX)
        string(REGEX REPLACE ".." "\\\\x\\0" bytes ${bytes})
        string(REPLACE "\\x0a" "\\n\"\n\"" bytes ${bytes})
        string(APPEND entries "{\"${name}\", \"${bytes}\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${function}.cpp @ONLY CONTENT [[#include "core/base/embedded_text.h"
namespace vx {
std::span<const EmbeddedText> @function@() {
static constexpr EmbeddedText all[]{@entries@};
return all;
}
}
]])
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
endfunction()

# On Windows, gives a program its icon, its version and the manifest for long paths and UTF-8.
function(vx_windows_program target description)
    if(WIN32)
        set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
        configure_file(${desktop}/windows.rc.in ${target}.rc @ONLY)
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    endif()
endfunction()

function(vx_widget_target target)
    vx_product_target(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_compile_options(${target} PRIVATE $<$<OR:$<BOOL:${VOXCHISEL_QUICK_BUILD}>,$<BOOL:${VOXCHISEL_SANITIZER}>>:-O0>)
endfunction()

add_subdirectory(core)
add_subdirectory(importers)
add_subdirectory(exporters)
add_subdirectory(resources)
add_subdirectory(views)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
