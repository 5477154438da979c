#include "core/base/text.h"
#include "exporters/common/byte_writer.h"
#include "exporters/common/export.h"
#include "exporters/voxels/colored_cells.h"

namespace vx {
namespace {

void appendMatrix(std::string& bytes, std::string_view name, const CellTile& tile, const ColoredCells& cells) {
    constexpr std::uint32_t repeat = 2;
    constexpr std::uint32_t endOfSlice = 6;
    const glm::ivec3 size = tile.box.size();
    std::vector<std::uint32_t> words(tile.box.volume());
    for (const auto& [at, color] : tile.cells) {
        words[at.x + size.x * (at.y + size.y * at.z)] = cells.colors[color].color.packed();
    }
    bytes.append(1, static_cast<char>(name.size())).append(name);
    appendBytes(bytes, size);
    appendBytes(bytes, tile.box.low);
    for (auto word = words.begin(); word != words.end();) {
        for (const auto sliceEnd = word + size.x * size.y; word != sliceEnd;) {
            const auto count = std::find_if(word, sliceEnd, [&](std::uint32_t next) { return next != *word; }) - word;
            count > 2 ? appendBytes(bytes, glm::uvec3(repeat, count, *word)) : appendBytes(bytes, *word);
            word += count > 2 ? count : 1;
        }
        appendBytes(bytes, endOfSlice);
    }
}

} // namespace

/// A Qubicle model, with a matrix for each instance.
Result<> exportQb(const ExportJob& job) {
    VX_TRY_ASSIGN(const ColoredCells cells, coloredCellsOf(job));
    warnOfLostFinishes(job, cells, say("a .qb file"));
    std::string matrices;
    std::uint32_t count = 0;
    UniqueNames names;
    for (const ColoredCells::Copy& copy : cells.copies) {
        for (const CellTile& tile : cells.tilesOf(copy.model, copy.transform)) {
            appendMatrix(matrices, names.claim(std::string(utf8Prefix(copy.name, 240))), tile, cells);
            ++count;
        }
        if (job.progress.cancelled()) {
            return failCancelled();
        }
    }
    VX_TRY_ASSIGN(const auto file, job.output.create(job.name));
    ByteWriter bytes(*file);
    // Version 1.1, red first, stored as it stands, compressed, and no face mask.
    bytes.put(std::array<std::uint32_t, 6>{257, 0, 0, 1, 0, count});
    bytes.putText(matrices);
    return bytes.finish();
}

ExportFormat qbExport() {
    return {"qb", "Qubicle model", "qb", ExportSubject::Scene, ExportBake | ExportEachCell, exportQb};
}

} // namespace vx
