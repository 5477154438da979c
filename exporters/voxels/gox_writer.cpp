#include "core/base/text.h"
#include "core/model/instance_tree.h"
#include "exporters/common/byte_writer.h"
#include "exporters/common/png_writer.h"
#include "exporters/voxels/colored_cells.h"

namespace vx {
namespace {

class GoxWriter {
public:
    Result<> addLayers(const ColoredCells& cells, bool visible, const Progress& progress) {
        for (const ColoredCells::Copy& copy : cells.copies) {
            std::string placed;
            std::uint32_t count = 0;
            for (const auto& [corner, image] : tilesOf(cells, copy)) {
                VX_TRY_ASSIGN(const std::string png, encodeRgbaPng(image));
                const auto [known, isNew] = numbers_.try_emplace(png, numbers_.size());
                if (isNew) {
                    appendChunk(tiles_, "BL16", png);
                }
                appendBytes(placed, std::array{known->second, corner.x, corner.y, corner.z, 0});
                ++count;
            }
            std::string layer;
            appendBytes(layer, count);
            layer += placed;
            appendSized(layer, "name");
            appendSized(layer, utf8Prefix(copy.name, 120));
            appendOption(layer, "mat", glm::mat4(1));
            appendOption(layer, "id", ++lastId_);
            appendOption(layer, "visible", visible);
            appendChunk(layers_, "LAYR", layer);
            if (progress.cancelled()) {
                return failCancelled();
            }
        }
        return {};
    }

    std::string bytes() const { return std::string("GOX \2\0\0\0", 8) + tiles_ + layers_; }

private:
    /// By their corners in Goxel's axes, where z is up.
    static std::map<glm::ivec3, Image, PositionLess> tilesOf(const ColoredCells& cells,
                                                             const ColoredCells::Copy& copy) {
        std::map<glm::ivec3, Image, PositionLess> tiles;
        for (const CellTile& piece : cells.tilesOf(copy.model, copy.transform)) {
            for (const auto& [at, color] : piece.cells) {
                const glm::ivec3 cell = piece.box.low + glm::ivec3(at);
                const glm::ivec3 own(cell.x, -cell.z - 1, cell.y);
                const glm::ivec3 within = own & 15;
                tiles.try_emplace(own - within, 64, 64)
                    .first->second.pixels[within.x + 16 * within.y + 256 * within.z] = cells.colors[color].color;
            }
        }
        return tiles;
    }

    static void appendChunk(std::string& bytes, std::string_view id, std::string_view content) {
        appendSized(bytes += id, content);
        appendBytes(bytes, 0);
    }

    template <class T>
    static void appendOption(std::string& layer, std::string_view key, const T& value) {
        appendSized(layer, key);
        appendBytes(layer, std::uint32_t{sizeof(T)});
        appendBytes(layer, value);
    }

    std::unordered_map<std::string, int> numbers_;
    std::string tiles_;
    std::string layers_;
    int lastId_ = 0;
};

/// The asset with only what it hides, and that shown. Nullopt where that is nothing.
std::optional<Project> hiddenPartOf(Project project, AssetId asset) {
    const InstanceTree tree(project, asset);
    bool any = false;
    project.updateGridAsset(asset, [&](GridAsset& own) {
        own.grid = {};
        own.layers.clear();
        for (int place = 0; Instance & instance : own.instances.toChange()) {
            instance.object = tree.isHidden(place++) ? instance.object : AssetId::None;
            instance.hidden = false;
            any |= instance.object != AssetId::None;
        }
    });
    return any ? std::optional(project) : std::nullopt;
}

/// A layer for each instance.
Result<> exportGox(const ExportJob& job) {
    VX_TRY_ASSIGN(const ColoredCells cells, coloredCellsOf(job));
    warnOfLostFinishes(job, cells, say("a .gox file"));
    GoxWriter writer;
    VX_TRY(writer.addLayers(cells, true, job.progress));
    if (const std::optional<Project> hidden = hiddenPartOf(job.project, job.asset)) {
        if (const Result<ColoredCells> more = coloredCellsOf(job.with(*hidden, job.options))) {
            VX_TRY(writer.addLayers(*more, false, job.progress));
        } else {
            job.warnings.push_back(say("its hidden parts were left out: %1", more.error().cause));
        }
    }
    return job.output.writeFile(job.name, writer.bytes());
}

} // namespace

ExportFormat goxExport() {
    return {"gox", "Goxel model", "gox", ExportSubject::Scene, ExportBake | ExportEachCell, exportGox};
}

} // namespace vx
