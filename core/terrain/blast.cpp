#include "core/terrain/blast.h"

#include "core/edit/cell_editor.h"
#include "core/model/surface.h"

namespace vx {
namespace {

double blastReach(const Project& project, AssetId material, double radius) {
    const Material* known = project.materials.find(material);
    return radius / (1 + (known != nullptr ? std::max(known->hardness, 0.0) : 0));
}

} // namespace

Grid blast(const Project& project, const Grid& grid, glm::dvec3 center, double radius, const Progress& progress) {
    const int resolution = project.settings.resolution;
    const BlockResolver resolver(project);
    CellEditor editor(project, grid);
    std::vector<double> reaches;
    Box::between(glm::floor(center - radius), glm::floor(center + radius)).forEach([&](glm::ivec3 at) {
        const Block* block = grid.blockAt(at);
        const glm::dvec3 aside = glm::abs(glm::dvec3(at) + 0.5 - center);
        if (block == nullptr || progress.cancelled() || glm::length(glm::max(aside - 0.5, 0.0)) > radius) {
            return;
        }
        const ResolvedBlock resolved = resolver.resolve(*block);
        const Shape& shape = *resolved.shape;
        const Box cells = Box::around(at).scaled(resolution);
        const auto reachOf = [&](CellValue value, int y) {
            return blastReach(project, materialOf(resolved, value, y), radius);
        };
        if (resolved.render == RenderMode::Billboard) {
            if (glm::length(aside) <= reachOf(ownMaterial, 0)) {
                editor.erase(cells);
            }
            return;
        }
        // By slot, below and from the height where a second material may begin.
        reaches.clear();
        for (const CellValue value : shape.values()) {
            reaches.insert(reaches.end(),
                           {reachOf(value, shape.secondaryHeight() - 1), reachOf(value, shape.secondaryHeight())});
        }
        if (reaches.empty() || glm::length(aside + 0.5) <= std::ranges::min(reaches)) {
            editor.erase(cells);
            return;
        }
        cells.forEach([&](glm::ivec3 cell) {
            const glm::ivec3 own = cell - cells.low;
            const int index = shape.indexOf(own);
            if (shape.filled(index) &&
                glm::distance((glm::dvec3(cell) + 0.5) / static_cast<double>(resolution), center) <=
                    reaches[2 * shape.slot(index) + (own.y >= shape.secondaryHeight() ? 1 : 0)]) {
                editor.erase(Box::around(cell));
            }
        });
    });
    return editor.build();
}

} // namespace vx
