#pragma once

#include "core/model/project.h"
#include "core/view/view_settings.h"

namespace vx {

struct LegendEntry {
    enum class Kind : std::uint8_t { Named, Primary, Secondary, Flat, Nothing };

    Kind kind = Kind::Named;
    /// Of a named one.
    std::string name;
    Color color;
};

/// A project as a view mode shows it.
struct FalseColors {
    Project project;
    AssetId asset = AssetId::None;
    std::vector<LegendEntry> legend;
};

/// For the modes Profiles and Materials, a copy in which each cell has the colour of the one that it uses. The surface
/// rule then does the rest, in any renderer. For other modes, the project itself.
FalseColors falseColors(const Project& project, AssetId asset, ViewMode mode);

} // namespace vx
