#include "app/library/code_palette.h"

#include "core/model/color_reduction.h"

namespace voxchisel {

vx::CellValue CodePalette::valueOf(const World::Swatch& swatch) {
    if (palette_.id == vx::AssetId::None) {
        const vx::Palette* known = project_.palettes.findByName("colors");
        const vx::AssetId id = known != nullptr ? known->id : project_.add(vx::namedAsset<vx::Palette>("colors"));
        palette_ = *project_.palettes.find(id);
        for (vx::CellValue value = 0; const vx::PaletteColor& color : palette_.colors) {
            values_.emplace(color.color.packed(), ++value);
        }
    }
    vx::PaletteColor color = vx::paletteColorOf(std::bit_cast<vx::Color>(swatch.color));
    color.route = static_cast<vx::Route>(swatch.route);
    color.material = idOfName(project_.materials, swatch.material);
    for (auto [alike, end] = values_.equal_range(color.color.packed()); alike != end; ++alike) {
        if (*palette_.colorOf(alike->second) == color) {
            return alike->second;
        }
    }
    palette_.colors.push_back(color);
    return values_.emplace(color.color.packed(), palette_.colors.size())->second;
}

vx::Ink CodePalette::inkOf(const std::string& definition, const std::optional<Color>& color) {
    const vx::CellValue value = color ? valueOf({*color}) : vx::ownMaterial;
    return {value, color ? id() : vx::AssetId::None, idOfName(project_.definitions, definition)};
}

vx::ShapePtr CodePalette::shapeOf(const World::Shape& shape) {
    const int side = project_.settings.resolution;
    if (std::ssize(shape.cells) != side * side * side) {
        throw Error("a shape needs " + vx::counted(side * side * side, "cell") + ", not " +
                    std::to_string(shape.cells.size()));
    }
    if (const int height = shape.secondaryHeight.value_or(0); height < 0 || height > side) {
        throw Error("the secondary height must be from 0 to " + std::to_string(side));
    }
    std::vector<vx::CellValue> values{vx::emptyCell, vx::ownMaterial};
    std::ranges::transform(shape.palette, std::back_inserter(values), std::bind_front(&CodePalette::valueOf, this));
    std::vector<vx::CellValue> cells;
    cells.reserve(shape.cells.size());
    for (const int cell : shape.cells) {
        if (cell < -1 || cell > std::ssize(shape.palette)) {
            throw Error("a cell is " + std::to_string(cell) + ", and the shape has " +
                        vx::counted(std::ssize(shape.palette), "colour"));
        }
        cells.push_back(values[cell + 1]);
    }
    return vx::Shape::fromCells(side, cells,
                                {shape.palette.empty() ? vx::AssetId::None : id(),
                                 static_cast<vx::Layout>(shape.layout), shape.secondaryHeight});
}

void CodePalette::store() {
    if (palette_.id != vx::AssetId::None) {
        project_.palettes.put(palette_);
    }
}

World::Swatch swatchOf(const vx::Project& project, const vx::PaletteColor& color) {
    const auto alpha = static_cast<std::uint8_t>(std::lround(255 * color.finish.opacity));
    return {{color.color.r, color.color.g, color.color.b, alpha},
            static_cast<World::Route>(color.route),
            nameOfAsset(project, color.material)};
}

} // namespace voxchisel
