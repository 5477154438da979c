#include "exporters/engines/engine_scripts.h"

#include "core/engine/engine_options.h"

namespace vx {

std::vector<std::string_view> scriptsFor(const ExportFormat& format, const ExportOptions& options) {
    if (format.id == "gridmap") {
        return {godotLevelScript, godotGridMapScript};
    }
    switch (std::ranges::count(format.options, &engineOption) > 0 ? options.arguments.choice<Engine>(engineOption)
                                                                  : Engine::None) {
    case Engine::Godot: return {godotLevelScript};
    case Engine::Unity: return {"VoxchiselLevel.cs"};
    case Engine::Three: return {"voxchisel.js"};
    default: return {};
    }
}

} // namespace vx
