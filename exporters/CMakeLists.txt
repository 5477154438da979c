add_library(vx_exporters STATIC)
vx_product_target(vx_exporters .)

# The scripts that exports carry into engines are compiled in, so that the command line needs no file beside it.
file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/engines/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
foreach(script IN LISTS scripts)
    cmake_path(GET script FILENAME name)
    file(READ ${script} bytes HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" bytes ${bytes})
    string(REPLACE "\\x0a" "\\n\"\n\"" bytes ${bytes})
    string(APPEND choices "name == \"${name}\" ? \"${bytes}\" :\n")
endforeach()
file(CONFIGURE OUTPUT engine_script_text.cpp @ONLY CONTENT [[#include <string_view>
namespace vx {
std::string_view engineScriptText(std::string_view name) { return @choices@ ""; }
}
]])
target_sources(vx_exporters PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/engine_script_text.cpp)

target_precompile_headers(vx_exporters REUSE_FROM vx_core)
target_link_libraries(vx_exporters PUBLIC vx_core PRIVATE GIF::GIF PNG::PNG ZLIB::ZLIB)
