#include "exporters/common/byte_writer.h"
#include "exporters/common/deflate.h"
#include "exporters/voxels/colored_cells.h"

namespace vx {
namespace {

std::string qbtMatrixOf(const ColoredCells::Copy& copy, const CellTile& tile, const ColoredCells& cells) {
    const glm::ivec3 size = tile.box.size();
    std::vector<std::uint32_t> words(tile.box.volume());
    for (const auto& [at, color] : tile.cells) {
        words[at.y + size.y * (at.z + size.z * at.x)] = cells.colors[color].color.packed();
    }
    std::string bytes;
    appendSized(bytes, copy.name);
    appendBytes(bytes, tile.box.low);
    appendBytes(bytes, glm::uvec3(1));
    appendBytes(bytes, glm::vec3(copy.pivot - glm::dvec3(tile.box.low)));
    appendBytes(bytes, size);
    appendSized(bytes, deflated({reinterpret_cast<const char*>(words.data()), 4 * words.size()}));
    return bytes;
}

/// One group, with a matrix for each instance.
Result<> exportQbt(const ExportJob& job) {
    constexpr std::uint32_t matrixNode = 0;
    constexpr std::uint32_t groupNode = 1;
    VX_TRY_ASSIGN(const ColoredCells cells, coloredCellsOf(job));
    warnOfLostFinishes(job, cells, say("a .qbt file"));
    std::string matrices;
    std::uint32_t count = 0;
    for (const ColoredCells::Copy& copy : cells.copies) {
        for (const CellTile& tile : cells.tilesOf(copy.model, copy.transform)) {
            appendBytes(matrices, matrixNode);
            appendSized(matrices, qbtMatrixOf(copy, tile, cells));
            ++count;
        }
        if (job.progress.cancelled()) {
            return failCancelled();
        }
    }
    std::string bytes("QB 2\1\0", 6);
    appendBytes(bytes, glm::vec3(1));
    bytes.append("COLORMAP").append(4, '\0').append("DATATREE");
    appendBytes(bytes, glm::uvec3(groupNode, matrices.size() + 4, count));
    return job.output.writeFile(job.name, bytes + matrices);
}

} // namespace

ExportFormat qbtExport() {
    return {"qbt", "Qubicle tree", "qbt", ExportSubject::Scene, ExportBake | ExportEachCell, exportQbt};
}

} // namespace vx
