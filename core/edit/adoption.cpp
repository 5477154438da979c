#include "core/edit/adoption.h"

#include "core/edit/cell_editor.h"
#include "core/model/instance_tree.h"
#include "core/voxel/recolor.h"

namespace vx {

CellValue adoptColor(const Project& source, Project& project, AssetId paletteId, CellValue value) {
    const Palette* old = source.palettes.find(paletteId);
    if (old == nullptr || old->colorOf(value) == nullptr) {
        return value;
    }
    if (project.palettes.find(paletteId) == nullptr) {
        auto restored = namedAsset<Palette>(old->name.empty() ? "" : project.palettes.freeName(old->name));
        restored.id = paletteId;
        project.palettes.put(restored);
    }
    PaletteColor color = *old->colorOf(value);
    color.material = project.materials.find(color.material) != nullptr ? color.material : AssetId::None;
    const PaletteColor* now = project.palettes.find(paletteId)->colorOf(value);
    return now != nullptr && *now == color ? value : findOrAddColor(project, paletteId, color);
}

AssetId livingDefinition(const Project& project, AssetId id) {
    return project.definitions.find(id) != nullptr ? id : AssetId::None;
}

Block adoptBlock(const Project& source, Project& project, const Block& block) {
    Block result = block;
    result.definition = livingDefinition(project, block.definition);
    result.secondary = livingDefinition(project, block.secondary);
    if (result.definition != block.definition ||
        (block.sharedShape != AssetId::None && project.shapes.find(block.sharedShape) == nullptr)) {
        result.shape = source.shapeOf(block);
        result.sharedShape = AssetId::None;
    }
    if (result.shape && !source.palettes.sameAs(project.palettes)) {
        ShapeStyle style = result.shape->style();
        result.shape = recoloredShape(
            *result.shape, style, [&](CellValue value) { return adoptColor(source, project, style.palette, value); });
        if (project.palettes.find(style.palette) == nullptr) {
            style.palette = AssetId::None;
            result.shape = result.shape->withStyle(style);
        }
    }
    return result;
}

bool adoptObject(const Project& source, Project& project, AssetId id, UniqueNames& names) {
    const Object* original = source.objects.find(id);
    if (project.objects.find(id) == nullptr && original != nullptr &&
        source.settings.resolution == project.settings.resolution) {
        Object object = *original;
        object.name = names.claim(object.name);
        object.grid = object.grid.transformed([&](const Block& block) { return adoptBlock(source, project, block); });
        project.objects.put(std::move(object));
        forEachPlacedObject(*original, [&](AssetId part) { adoptObject(source, project, part, names); });
    }
    return project.objects.find(id) != nullptr;
}

} // namespace vx
