#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/color_reduction.h"
#include "exporters/common/byte_writer.h"
#include "exporters/common/export.h"
#include "exporters/voxels/colored_cells.h"

namespace vx {
namespace {

using VoxPairs = std::vector<std::pair<std::string, std::string>>;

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

struct VoxPalette {
    std::vector<PaletteColor> colors;
    /// The index, counted from 1, of each colour of the cells.
    std::vector<std::uint8_t> indices;
};

/// A project palette that has every colour is kept whole, so that the artist finds their swatches where they were.
std::optional<VoxPalette> ownPalette(const Project& project, const ColoredCells& cells) {
    for (const Palette& palette : project.palettes.all()) {
        VoxPalette found;
        for (std::size_t index = 0; index < cells.colors.size() && palette.colors.size() <= limits::colorsPerShape;
             ++index) {
            const auto same = std::ranges::find_if(palette.colors, [&](const PaletteColor& swatch) {
                return swatch.color == cells.colors[index].color && swatch.finish == cells.colors[index].finish;
            });
            if (same == palette.colors.end()) {
                break;
            }
            found.indices.push_back(static_cast<std::uint8_t>(same - palette.colors.begin() + 1));
        }
        if (found.indices.size() == cells.colors.size()) {
            found.colors = palette.colors;
            return found;
        }
    }
    return std::nullopt;
}

VoxPalette reducedPalette(const ExportJob& job, const ColoredCells& cells) {
    VoxPalette palette;
    std::map<int, std::uint8_t> indexOf;
    for (const int standIn : reduceColors(cells.colors, cells.uses, limits::colorsPerShape)) {
        const auto [known, isNew] = indexOf.try_emplace(standIn, indexOf.size() + 1);
        if (isNew) {
            palette.colors.push_back(cells.colors[standIn]);
        }
        palette.indices.push_back(known->second);
    }
    if (palette.colors.size() < cells.colors.size()) {
        job.warnings.push_back("a .vox file holds 255 colours, so " + std::to_string(cells.colors.size()) +
                               " were reduced to that");
    }
    return palette;
}

VoxPairs materialPairs(const Finish& finish) {
    const auto text = [](double value) { return numberText(std::round(value * 1e4) / 1e4); };
    const bool glass = finish.opacity < 1;
    const bool glows = finish.emission > 0;
    const bool mixed =
        (glass && finish.metallic > 0) || (glows && (glass || finish.metallic > 0 || finish.smoothness > 0));
    VoxPairs pairs{{"_type", mixed ? "_blend" : (glass ? "_glass" : (glows ? "_emit" : "_metal"))},
                   {"_rough", text(1 - finish.smoothness)}};
    for (const auto& [key, value] : {std::pair("_trans", 1 - finish.opacity),
                                     {"_alpha", 1 - finish.opacity},
                                     {"_metal", finish.metallic},
                                     {"_emit", finish.emission}}) {
        if (value > 0) {
            pairs.emplace_back(key, text(value));
        }
    }
    return pairs;
}

void appendPalette(std::string& bytes, const VoxPalette& palette) {
    std::string colors;
    for (std::size_t index = 0; index < 256; ++index) {
        appendBytes(colors, index < palette.colors.size() ? palette.colors[index].color : Color{0, 0, 0, 255});
    }
    appendChunk(bytes, "RGBA", colors);
    for (std::size_t index = 0; index < palette.colors.size(); ++index) {
        if (palette.colors[index].finish != Finish{}) {
            appendChunk(bytes, "MATL", index + 1, materialPairs(palette.colors[index].finish));
        }
    }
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
    const std::optional<VoxPalette> own = ownPalette(job.project, cells);
    const VoxPalette palette = own ? *own : reducedPalette(job, cells);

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
                        framePairs(box, copy.transform));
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
