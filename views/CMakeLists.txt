add_library(vx_views STATIC)
vx_widget_target(vx_views .)
target_precompile_headers(vx_views PRIVATE ${VX_STANDARD_HEADERS} session/precompiled.h)
target_link_libraries(vx_views PUBLIC vx_core vx_resources Qt6::Widgets Qt6::OpenGL)
