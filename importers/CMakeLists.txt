add_library(vx_importers STATIC)
vx_product_target(vx_importers .)
target_precompile_headers(vx_importers REUSE_FROM vx_core)
target_link_libraries(vx_importers PUBLIC vx_core PRIVATE PNG::PNG JPEG::JPEG)
target_include_directories(vx_importers SYSTEM PRIVATE
    $<TARGET_PROPERTY:tinyobjloader::tinyobjloader,INTERFACE_INCLUDE_DIRECTORIES>)
