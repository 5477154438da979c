#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/path_text.h"
#include "exporters/common/export.h"
#include "exporters/common/png_writer.h"
#include "exporters/voxels/colored_cells.h"

#include <cmath>

namespace vx {

/// NAME_000.png and so on: each layer from the bottom up, seen from above with -z at the top.
Result<> exportLayers(const ExportJob& job) {
    VX_TRY_ASSIGN(const ColoredCells cells, coloredCellsOf(job));
    std::map<int, std::vector<std::pair<glm::ivec2, Color>>> layers;
    Box bounds;
    for (const ColoredCells::Copy& copy : cells.copies) {
        for (const CellTile& tile : cells.tilesOf(copy.model, copy.transform)) {
            bounds = bounds.united(tile.box);
            for (const auto& [within, index] : tile.cells) {
                const glm::ivec3 cell = tile.box.low + glm::ivec3(within);
                Color color = cells.colors[index].color;
                color.a = static_cast<std::uint8_t>(std::lround(cells.colors[index].finish.opacity * 255));
                layers[cell.y].emplace_back(glm::ivec2(cell.x, cell.z), color);
            }
        }
    }
    const glm::ivec3 size = bounds.size();
    if (std::max({size.x, size.y, size.z}) > limits::atlasSide) {
        return fail(say("it is longer than the limit of %1 cells for a stack of layers", limits::atlasSide));
    }
    std::vector<Result<>> written(size.y);
    const auto writeLayer = [&](std::size_t index) {
        Image image(size.x, size.z);
        if (const auto layer = layers.find(bounds.low.y + static_cast<int>(index)); layer != layers.end()) {
            for (const auto& [at, color] : layer->second) {
                image.at(at.x - bounds.low.x, at.y - bounds.low.z) = color;
            }
        }
        const std::string number = std::to_string((size.y > 1000 ? 10000 : 1000) + index).substr(1);
        written[index] = writePngFile(job.output, withoutExtension(job.name) + '_' + number + ".png", image);
    };
    parallelFor(written.size(), writeLayer, job.progress);
    for (const Result<>& layer : written) {
        VX_TRY(layer);
    }
    return {};
}

ExportFormat layersExport() {
    return {"layers",    "Stack of layer pictures", "png", ExportSubject::Scene, ExportBake | ExportEachCell,
            exportLayers};
}

} // namespace vx
