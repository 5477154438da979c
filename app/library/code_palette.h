#pragma once

#include "app/library/world_state.h"
#include "core/edit/cell_editor.h"

namespace voxchisel {

/// Colours that come from code share one palette, which is added to the project with the first of them.
class CodePalette {
public:
    explicit CodePalette(vx::Project& project) : project_(project) {}

    vx::AssetId id() const { return palette_.id; }
    vx::CellValue valueOf(const World::Swatch& swatch);
    vx::Ink inkOf(const std::string& definition, const std::optional<Color>& color);
    vx::ShapePtr shapeOf(const World::Shape& shape);
    /// Puts the new colours into the project.
    void store();

private:
    vx::Project& project_;
    vx::Palette palette_;
    std::multimap<std::uint32_t, vx::CellValue> values_;
};

/// The reverse of CodePalette::valueOf().
World::Swatch swatchOf(const vx::Project& project, const vx::PaletteColor& color);

} // namespace voxchisel
