#include "importers/voxels/vox_reader.h"

#include "core/base/parallel.h"
#include "core/base/refusal.h"
#include "importers/common/import_limits.h"
#include "importers/common/model_builder.h"
#include "importers/voxels/mirror_option.h"
#include "importers/voxels/vox_chunks.h"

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

/// What the nodes above a model add up to.
struct VoxPlacement {
    glm::dmat3 rotation{1};
    glm::dvec3 translation{0};
    bool hidden = false;
    Bytes name;
    Bytes group;
    int model = 0;
};

class SceneWalk {
public:
    explicit SceneWalk(const VoxFile& file) : modelNames(file.models.size()), file_(file) {
        if (!file.nodes.empty()) {
            countPaths(0, 0);
            walk(0, {});
        } else if (!file.models.empty()) {
            placements.emplace_back();
        }
    }

    std::vector<VoxPlacement> placements;
    std::vector<Bytes> modelNames;

private:
    /// Checks the graph without listing its paths, of which a few nodes can make billions.
    int countPaths(int number, int depth) {
        const auto node = file_.nodes.find(number);
        if (node == file_.nodes.end()) {
            refuse("the scene names node " + std::to_string(number) + ", which the file lacks");
        }
        const auto [known, isNew] = paths_.try_emplace(number, 0);
        if (!isNew && known->second == 0) {
            refuse("node " + std::to_string(number) + " of the scene contains itself");
        }
        checkDepth(depth);
        if (isNew) {
            int paths = 1;
            for (const int child : node->second.children) {
                paths += countPaths(child, depth + 1);
                if (paths > limits::sceneNodes) {
                    refuse("the scene has more than the limit of " + counted(limits::sceneNodes, "node"));
                }
            }
            known->second = paths;
        }
        return known->second;
    }

    static void checkDepth(int depth) {
        if (depth > limits::sceneDepth) {
            refuse("the scene is nested deeper than the limit of " + std::to_string(limits::sceneDepth));
        }
    }

    void walk(int number, VoxPlacement placement, int depth = 0) {
        checkDepth(depth);
        const VoxFile::Node& node = file_.nodes.at(number);
        placement.translation += placement.rotation * node.translation;
        placement.rotation *= node.rotation;
        placement.hidden = placement.hidden || node.hidden || file_.hiddenLayers.contains(node.layer);
        if (!node.name.empty()) {
            placement.name = node.name;
        }
        // An animation's frames are named once, however many paths lead to it.
        const bool again = node.models.size() > 1 && !animations_.insert(number).second;
        for (const int model : std::span(node.models).first(again ? 1 : node.models.size())) {
            if (model < 0 || model >= std::ssize(modelNames)) {
                refuse("the scene names model " + std::to_string(model) + ", which the file lacks");
            }
            modelNames[model] = modelNames[model].empty() ? placement.name : modelNames[model];
        }
        if (!node.models.empty()) {
            placement.model = node.models.front();
            placements.push_back(placement);
        }
        if (node.children.size() > 1 && !placement.name.empty()) {
            placement.group = std::exchange(placement.name, {});
        }
        for (const int child : node.children) {
            walk(child, placement, depth + 1);
        }
    }

    const VoxFile& file_;
    /// 0 while a node's children are being counted.
    std::map<int, int> paths_;
    std::set<int> animations_;
};

void placeModel(ModelBuilder& builder, AssetId object, const VoxPlacement& placement, bool mirror) {
    const glm::dmat3 toYUp(1, 0, 0, 0, 0, -1, 0, 1, 0);
    const glm::dmat3 flip(1, 0, 0, 0, 1, 0, 0, 0, mirror ? -1 : 1);
    const glm::dvec3 position = flip * toYUp * placement.translation;
    const double reach = static_cast<double>(limits::blockCoordinate) * builder.resolution();
    if (!glm::all(glm::lessThanEqual(glm::abs(position), glm::dvec3(reach)))) {
        refuse("a model lies beyond the limit of " + numberText(reach) + " voxels from the origin");
    }
    Instance& instance = builder.place(object, position);
    glm::dmat3 turn = flip * toYUp * placement.rotation * glm::transpose(toYUp);
    if (glm::determinant(turn) < 0) {
        // Mirroring the axis that is already reversed leaves a plain mirror without a rotation.
        const int axis = turn[1][1] < 0 ? 1 : (turn[2][2] < 0 ? 2 : 0);
        turn[axis] = -turn[axis];
        instance.scale[axis] = -1;
    }
    instance.rotation = glm::quat_cast(turn);
    instance.hidden = placement.hidden;
    instance.name = validUtf8(placement.name);
    instance.group = validUtf8(placement.group);
}

} // namespace

Result<Imported> readVox(const ImportSource& source, const ImportOptions& options, const Progress& progress) {
    return unlessRefused([&]() -> Result<Imported> {
        const VoxFile file = parseVoxChunks(source.bytes);
        const SceneWalk scene(file);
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
            const glm::ivec3 size = file.models[index].size;
            objects.push_back(builder.addObject(scene.modelNames[index], models[index].grid,
                                                {size.x / 2, size.z / 2, size.y - size.y / 2}));
        }
        if (const auto count = std::ranges::count(models, true, &ModelCells::outsideSize); count > 0) {
            builder.warn("voxels lie outside the declared size of " + counted(count, "model") + "; they are kept");
        }
        for (const VoxPlacement& placement : scene.placements) {
            placeModel(builder, objects[placement.model], placement, options.arguments.isOn(mirrorOption));
        }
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
