#pragma once

#include "core/model/project.h"

#include <set>

namespace vx {

struct UsedColor {
    Color color;
    /// Cells of the project's objects and levels that have it, each object counted once.
    std::int64_t cells = 0;
};

/// The palette colours that a project's objects and levels use, the commonest first.
std::vector<UsedColor> usedColors(const Project& project);

/// What a mapping makes of one colour, as the row that it has or would have in the mapping's list.
/// The nearest colour is sought in the mapping's palette and among the colours that it lists.
MappedColor mappedColor(const Project& project, const ColorMapping& mapping, Color color);

/// Finds or adds the palette colours that the colours of a file become.
class ColorMapper {
public:
    /// `fileName` names the palette if the mapping does not. The project must outlive this.
    ColorMapper(Project& project, const ColorMapping& mapping, const std::string& fileName);

    AssetId palette() const { return palette_.id; }
    const std::string& paletteName() const { return palette_.name; }
    CellValue slotFor(const PaletteColor& color);
    const std::vector<PaletteColor>& colors() const { return palette_.colors; }
    /// Puts the palette into the project. Returns a warning for each material that had to be made up.
    std::vector<std::string> finish();

private:
    AssetId materialNamed(const std::string& name);

    Project& project_;
    /// The project before any colour was added, so that the order of the file's colours does not matter.
    Project before_;
    ColorMapping mapping_;
    Palette palette_;
    std::multimap<Color, CellValue> slots_;
    /// What the colours of a .vox file have become.
    std::array<CellValue, 256> byVoxIndex_{};
    std::set<CellValue> givenOut_;
    std::vector<std::string> warnings_;
};

} // namespace vx
