#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/exchange/vox_material.h"
#include "exporters/common/byte_writer.h"
#include "exporters/common/export.h"
#include "exporters/voxels/colored_cells.h"
#include "exporters/voxels/vox_palette.h"

namespace vx {
namespace {

void appendVoxValue(std::string& bytes, std::integral auto number) {
    appendBytes(bytes, static_cast<std::int32_t>(number));
}

void appendVoxValue(std::string& bytes, std::string_view raw) {
    bytes += raw;
}

void appendVoxValue(std::string& bytes, const VoxPairs& pairs) {
    appendVoxValue(bytes, pairs.size());
    for (const auto& [key, value] : pairs) {
        for (const std::string& text : {key, value}) {
            appendVoxValue(bytes, text.size());
            bytes += text;
        }
    }
}

template <class... Values>
void appendChunk(std::string& bytes, std::string_view id, const Values&... values) {
    std::string content;
    (appendVoxValue(content, values), ...);
    bytes += id;
    appendBytes(bytes, glm::uvec2(content.size(), 0));
    bytes += content;
}

void appendPalette(std::string& bytes, const VoxPalette& palette) {
    std::string colors;
    for (int index = 1; index <= 256; ++index) {
        appendBytes(colors, palette.colors[index % 256].color);
    }
    appendChunk(bytes, "RGBA", colors);
    if (!std::ranges::is_sorted(palette.swatches)) {
        appendChunk(bytes, "IMAP", std::string(palette.swatches.begin(), palette.swatches.end()) + '\0');
    }
    for (int index = 1; index < 256; ++index) {
        const PaletteColor& color = palette.colors[index];
        if (const VoxPairs material = voxMaterialOf(color.finish, *color.vox.material); !material.empty()) {
            appendChunk(bytes, "MATL", index, material);
        }
    }
}

/// The move that brings everything into MagicaVoxel's world, if it fits.
glm::dvec3 moveIntoWorld(const ExportJob& job, const ColoredCells& cells) {
    constexpr int reach = 1000;
    Box all;
    for (const ColoredCells::Copy& copy : cells.copies) {
        if (const Box& own = cells.models[copy.model].bounds; !own.empty()) {
            all = all.united(Box::between(copy.transform(own.low), copy.transform(own.high - 1)));
        }
    }
    if (const int longest = std::max({all.size().x, all.size().y, all.size().z}); longest > 2 * reach) {
        job.warnings.push_back("it is " + std::to_string(longest) + " voxels long, and MagicaVoxel's world has " +
                               std::to_string(2 * reach) + ": what lies outside may be lost there");
        return glm::dvec3(0);
    }
    if (extensionOf(job.source) == "vox") {
        return glm::dvec3(0);
    }
    const glm::ivec3 move = glm::clamp(glm::ivec3(0), -reach - all.low, reach - all.high);
    if (move != glm::ivec3(0)) {
        job.warnings.emplace_back("it lay outside MagicaVoxel's world, and was moved into it");
    }
    return move;
}

void appendModel(std::string& bytes, const CellTile& tile, const VoxPalette& palette) {
    const glm::ivec3 size = tile.box.size();
    std::string voxels;
    voxels.reserve(4 * tile.cells.size());
    for (const auto& [at, color] : tile.cells) {
        appendBytes(voxels, glm::vec<4, std::uint8_t>(at.x, size.z - 1 - at.z, at.y, palette.indices[color]));
    }
    appendChunk(bytes, "SIZE", size.x, size.z, size.y);
    appendChunk(bytes, "XYZI", tile.cells.size(), voxels);
}

VoxPairs framePairs(const Box& tile, const CellTransform& transform) {
    const glm::dmat3 toZUp(1, 0, 0, 0, 0, 1, 0, -1, 0);
    const glm::ivec3 half = tile.size() / 2;
    const glm::dvec3 pivot(tile.low.x + half.x, tile.low.y + half.y, tile.high.z - half.z);
    const glm::dvec3 at = toZUp * (transform.turn * pivot + transform.move);
    VoxPairs pairs{{"_t", numberText(at.x) + ' ' + numberText(at.y) + ' ' + numberText(at.z)}};
    const glm::dmat3 turn = toZUp * transform.turn * glm::transpose(toZUp);
    int code = 0;
    for (int row = 0; row < 3; ++row) {
        const int column = turn[0][row] != 0 ? 0 : (turn[1][row] != 0 ? 1 : 2);
        code |= (row < 2 ? column << 2 * row : 0) | (turn[column][row] < 0 ? 16 << row : 0);
    }
    if (turn != glm::dmat3(1)) {
        pairs.emplace_back("_r", std::to_string(code));
    }
    return pairs;
}

} // namespace

/// A MagicaVoxel scene, with instances and materials. More than 255 colours are reduced, with a warning.
Result<> exportVox(const ExportJob& job) {
    VX_TRY_ASSIGN(const ColoredCells cells, coloredCellsOf(job));
    const VoxPalette palette = voxPaletteOf(job, cells);
    const glm::dvec3 move = moveIntoWorld(job, cells);

    std::string chunks;
    // For each model, the number and the box of each of its tiles.
    std::vector<std::vector<std::pair<int, Box>>> tiles(cells.models.size());
    int tileCount = 0;
    for (int model = 0; model < std::ssize(cells.models); ++model) {
        for (const CellTile& tile : cells.tilesOf(model)) {
            appendModel(chunks, tile, palette);
            tiles[model].emplace_back(tileCount++, tile.box);
        }
    }
    std::string nodes;
    std::string children;
    int node = 2;
    for (const ColoredCells::Copy& copy : cells.copies) {
        for (const auto& [number, box] : tiles[copy.model]) {
            appendVoxValue(children, node);
            appendChunk(nodes, "nTRN", node, VoxPairs{{"_name", copy.name}}, node + 1, -1, 0, 1,
                        framePairs(box, {copy.transform.turn, copy.transform.move + move}));
            appendChunk(nodes, "nSHP", node + 1, VoxPairs{}, 1, number, VoxPairs{});
            node += 2;
        }
    }
    appendChunk(chunks, "nTRN", 0, VoxPairs{}, 1, -1, -1, 1, VoxPairs{});
    appendChunk(chunks, "nGRP", 1, VoxPairs{}, children.size() / 4, children);
    chunks += nodes;
    appendChunk(chunks, "LAYR", 0, VoxPairs{}, -1);
    appendPalette(chunks, palette);

    std::string header = "VOX ";
    appendVoxValue(header, 150);
    appendBytes(header.append("MAIN"), glm::uvec2(0, chunks.size()));
    VX_TRY_ASSIGN(const auto file, job.output.create(job.name));
    VX_TRY(file->write(header));
    return file->write(chunks);
}

ExportFormat voxExport() {
    return {"vox", "MagicaVoxel model", "vox", ExportSubject::Scene, ExportBake | ExportEachCell, exportVox};
}

} // namespace vx
