#include "importers/voxels/vox_reader.h"

#include "core/base/parallel.h"
#include "core/base/refusal.h"
#include "core/exchange/vox_scene_terms.h"
#include "importers/common/import_limits.h"
#include "importers/common/model_builder.h"
#include "importers/voxels/mirror_option.h"
#include "importers/voxels/vox_chunks.h"
#include "importers/voxels/vox_scene_reader.h"

#include <utility>

namespace vx {
namespace {

/// Below this many voxels, starting the other threads costs more than they save.
constexpr std::size_t voxelsWorthThreads = 60000;

struct ModelCells {
    Grid grid;
    bool outsideSize = false;
};

/// Voxel (x, y, z) becomes cell (x, z, depth - 1 - y), so that a small model lies within one block.
ModelCells cutIntoBlocks(const VoxFile::Model& model, const std::array<std::uint8_t, 256>& valueOf,
                         ModelBuilder& builder) {
    const int side = builder.resolution();
    const int shift = std::countr_zero(static_cast<unsigned>(side));
    // Each coordinate is a byte, so tables give its share of the block's number and of the cell's index.
    const Box blocks = Box{{0, 0, model.size.y - 256}, {256, 256, model.size.y}}.coarsened(shift);
    const glm::ivec3 span = blocks.size();
    std::array<std::array<std::uint64_t, 256>, 3> shares{};
    constexpr std::uint64_t outside = std::uint64_t{1} << 60;
    for (int at = 0; at < 256; ++at) {
        const auto share = [&](int block, int cell, int size) {
            return std::uint64_t(block) << 16 | std::uint64_t(cell) | (at >= size ? outside : 0);
        };
        const int z = model.size.y - 1 - at;
        shares[0][at] = share(at >> shift, at & (side - 1), model.size.x);
        shares[1][at] = share(((z >> shift) - blocks.low.z) * span.x, (z & (side - 1)) << shift, model.size.y);
        shares[2][at] = share((at >> shift) * span.x * span.z, (at & (side - 1)) << 2 * shift, model.size.z);
    }

    std::vector<std::uint8_t*> cellsOf(blocks.volume());
    std::vector<std::pair<int, std::vector<std::uint8_t>>> used;
    std::uint64_t seen = 0;
    const auto* voxel = reinterpret_cast<const std::uint8_t*>(model.voxels.data());
    for (const std::uint8_t* end = voxel + model.voxels.size(); voxel != end; voxel += 4) {
        const std::uint8_t value = valueOf[voxel[3]];
        if (value == 0) {
            continue;
        }
        const std::uint64_t place = shares[0][voxel[0]] + shares[1][voxel[1]] + shares[2][voxel[2]];
        const auto block = static_cast<std::uint32_t>(place >> 16);
        if (cellsOf[block] == nullptr) {
            cellsOf[block] = used.emplace_back(block, side * side * side).second.data();
        }
        cellsOf[block][place & 0xFFFF] = value;
        seen |= place;
    }

    std::vector<ShapePtr> shapes(used.size());
    parallelForIf(model.voxels.size() / 4 > voxelsWorthThreads, used.size(), [&](std::size_t index) {
        // Freed at once, so that the next shape takes this memory instead of new pages.
        const std::vector<std::uint8_t> cells = std::move(used[index].second);
        shapes[index] = builder.shapes().intern(Shape::fromColorBytes(side, cells, builder.style()));
    });
    GridBuilder grid;
    for (std::size_t index = 0; index < used.size(); ++index) {
        const int block = used[index].first;
        grid.set(blocks.low + glm::ivec3(block % span.x, block / (span.x * span.z), block / span.x % span.z),
                 {.shape = std::move(shapes[index])});
    }
    return {grid.build(), seen >= outside};
}

} // namespace

Result<Imported> readVox(const ImportSource& source, const ImportOptions& options, const Progress& progress) {
    return unlessRefused([&]() -> Result<Imported> {
        const VoxFile file = parseVoxChunks(source.bytes);
        const std::vector<Bytes> names = namesOfVoxModels(file);
        ModelBuilder builder(source, options);
        std::array<std::uint8_t, 256> valueOf{};
        for (const std::uint8_t index : file.swatches) {
            builder.colors().push_back(file.colors[index]);
            valueOf[index] = static_cast<std::uint8_t>(builder.colors().size());
        }

        std::vector<ModelCells> models(file.models.size());
        parallelForIf(
            source.bytes.size() / 4 > voxelsWorthThreads, models.size(),
            [&](std::size_t index) { models[index] = cutIntoBlocks(file.models[index], valueOf, builder); }, progress);
        if (progress.cancelled()) {
            return failCancelled();
        }
        std::vector<AssetId> objects;
        for (std::size_t index = 0; index < models.size(); ++index) {
            const glm::ivec3 size(file.models[index].size.x, file.models[index].size.z, file.models[index].size.y);
            Object& object = builder.addObject(names[index], models[index].grid, voxPivotOf(size));
            object.voxSize = size;
            object.voxName = object.name;
            objects.push_back(object.id);
        }
        if (const auto count = std::ranges::count(models, true, &ModelCells::outsideSize); count > 0) {
            builder.warn(say("voxels lie outside the declared size of %1; they are kept", counted(count, "model")));
        }
        addVoxScene(file, objects, options.arguments.isOn(mirrorOption), builder);
        return builder.finish();
    });
}

ImportFormat voxImport() {
    return {.id = "vox",
            .title = "MagicaVoxel model",
            .extensions = {"vox"},
            .read = readVox,
            .recognises = [](Bytes bytes) { return bytes.starts_with("VOX "); },
            .options = {&mirrorOption}};
}

} // namespace vx
