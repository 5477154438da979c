#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/exchange/vox_material.h"
#include "exporters/common/byte_writer.h"
#include "exporters/common/export.h"
#include "exporters/voxels/colored_cells.h"
#include "exporters/voxels/vox_bytes.h"
#include "exporters/voxels/vox_palette.h"
#include "exporters/voxels/vox_scene_writer.h"

namespace vx {
namespace {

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
        job.warnings.push_back(
            say("it is %1 voxels long, and MagicaVoxel's world has %2: what lies outside may be lost there", longest,
                2 * reach));
        return glm::dvec3(0);
    }
    if (extensionOf(job.source) == "vox") {
        return glm::dvec3(0);
    }
    const glm::ivec3 move = glm::clamp(glm::ivec3(0), -reach - all.low, reach - all.high);
    if (move != glm::ivec3(0)) {
        job.warnings.emplace_back(say("it lay outside MagicaVoxel's world, and was moved into it"));
    }
    return move;
}

} // namespace

/// A MagicaVoxel scene, with its tree, layers, frames and materials. More than 255 colours are reduced, with a warning.
Result<> exportVox(const ExportJob& job) {
    VX_TRY_ASSIGN(const ColoredCells cells, coloredCellsOf(job, objectsInVoxScene(job)));
    const VoxPalette palette = voxPaletteOf(job, cells);
    std::string chunks = voxSceneChunks(job, cells, palette, moveIntoWorld(job, cells));
    appendPalette(chunks, palette);

    if (const Level* level = job.project.levels.find(job.asset)) {
        for (const VoxChunk& chunk : *level->voxChunks) {
            appendChunk(chunks, chunk.id, chunk.content);
        }
    }
    std::string header = "VOX ";
    appendVoxValue(header, 150);
    appendBytes(header.append("MAIN"), glm::uvec2(0, chunks.size()));
    VX_TRY_ASSIGN(const auto file, job.output.create(job.name));
    VX_TRY(file->write(header));
    return file->write(chunks);
}

ExportFormat voxExport() {
    return {"vox",    "MagicaVoxel model", "vox", ExportSubject::Scene, ExportBake | ExportEachCell | ExportMotion,
            exportVox};
}

} // namespace vx
