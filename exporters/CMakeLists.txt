add_library(vx_exporters STATIC)
vx_product_target(vx_exporters .)
target_precompile_headers(vx_exporters REUSE_FROM vx_core)
target_link_libraries(vx_exporters PUBLIC vx_core PRIVATE GIF::GIF PNG::PNG ZLIB::ZLIB)
