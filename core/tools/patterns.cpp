#include "core/tools/patterns.h"

#include "core/edit/bake.h"
#include "core/model/measure.h"
#include "core/tools/unit_field.h"

namespace vx {

std::shared_ptr<const Pattern> patternOfObject(Project project, AssetId object) {
    const Project original = project;
    const Scene scene = sceneOf(original, object);
    const Box bounds = cellBounds(original, scene);
    const Result<Grid> grid = bounds.empty() || !UnitField::canHold(bounds) ? fail("") : bakeScene(project, scene);
    if (!grid) {
        return nullptr;
    }
    putGrid(project, object, *grid);
    const Canvas cells(project, object, Unit::Cell);
    return std::make_shared<const Pattern>(Pattern{Clip(cells, std::array{cells.roughFrame()})});
}

std::shared_ptr<const Pattern> patternOfLettering(const Image& image, int depth) {
    VoxelSet cells;
    Box{{}, {image.width, image.height, 1}}.forEach([&](glm::ivec3 at) {
        cells.insert(image.at(at.x, at.y).a >= 128 ? Box{{at.x, -at.y - 1, 0}, {at.x + 1, -at.y, depth}} : Box());
    });
    return cells.empty() ? nullptr : std::make_shared<const Pattern>(Pattern{Clip(cells, {}), true});
}

} // namespace vx
