# A project of its own, because libFuzzer needs Clang and every reader must be instrumented. `run` builds it.
cmake_minimum_required(VERSION 3.25)
project(voxchisel-fuzz LANGUAGES CXX)

find_package(glm REQUIRED)
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(UTF8_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
add_executable(voxchisel-fuzz)
set_target_properties(voxchisel-fuzz PROPERTIES CXX_STANDARD 23 CXX_SCAN_FOR_MODULES OFF
    UNITY_BUILD ON UNITY_BUILD_MODE GROUP)

# The readers, the project writer, and no more of core than those need.
foreach(pattern core/base/* core/voxel/* core/model/* core/edit/* core/games/* core/exchange/vox_material core/json/*
        importers/*
        importers/builds/* importers/common/* importers/common/stb/* importers/cubes/* importers/editors/*
        importers/mesh/* importers/palettes/* importers/pictures/* importers/project/* importers/voxels/*
        exporters/common/json_writer exporters/common/png_writer exporters/common/file_names
        exporters/project/choices_writer exporters/project/grid_regions exporters/project/joining_writer
        exporters/project/layers_writer exporters/project/lighting_writer exporters/project/marking_writer
        exporters/project/project_writer exporters/project/tree_writer app/files/export_record tests/fuzz/*)
    file(GLOB sources CONFIGURE_DEPENDS ${root}/${pattern}.cpp)
    cmake_path(GET pattern PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    target_sources(voxchisel-fuzz PRIVATE ${sources})
endforeach()

set(sanitizers -fsanitize=fuzzer,address,undefined,float-cast-overflow -fno-sanitize-recover=all)
target_compile_options(voxchisel-fuzz PRIVATE -O1 -gline-tables-only ${sanitizers} -w) # The main build warns.
target_compile_options(voxchisel-fuzz PRIVATE -fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/ignored.txt)
target_compile_definitions(voxchisel-fuzz PRIVATE _GLIBCXX_ASSERTIONS)
target_link_options(voxchisel-fuzz PRIVATE ${sanitizers})
target_include_directories(voxchisel-fuzz PRIVATE ${root} ${STB_INCLUDE_DIR})
target_include_directories(voxchisel-fuzz SYSTEM PRIVATE ${UTF8_INCLUDE_DIR})
target_link_libraries(voxchisel-fuzz PRIVATE glm::glm ZLIB::ZLIB PNG::PNG JPEG::JPEG nlohmann_json::nlohmann_json)
