#include "core/terrain/scatter.h"

#include "core/model/instance_tree.h"
#include "core/model/measure.h"
#include "core/model/surface.h"
#include "core/physics/collision.h"
#include "core/placement/instances.h"
#include "core/placement/object_making.h"
#include "core/placement/rotations.h"
#include "core/voxel/grid_builder.h"

namespace vx {
namespace {

constexpr std::string_view scatterGroupName = "scattered";

/// Boxes of cells that are taken, found by the chunks that they touch.
class TakenBoxes {
public:
    explicit TakenBoxes(int cellShift) : shift_(cellShift + chunkShift) {}

    void add(const Box& cells) {
        constexpr int mostChunks = 512;
        const Box chunks = cells.coarsened(shift_);
        if (glm::any(glm::greaterThan(chunks.size(), glm::ivec3(mostChunks))) || chunks.volume() > mostChunks) {
            huge_.push_back(cells);
        } else {
            chunks.forEach([&](glm::ivec3 chunk) { byChunk_[chunk].push_back(cells); });
        }
    }

    bool overlaps(const Box& cells) const {
        const auto touches = [&](const Box& other) { return !other.intersected(cells).empty(); };
        bool found = std::ranges::any_of(huge_, touches);
        cells.coarsened(shift_).forEach([&](glm::ivec3 chunk) {
            const auto near = byChunk_.find(chunk);
            found = found || (near != byChunk_.end() && std::ranges::any_of(near->second, touches));
        });
        return found;
    }

private:
    int shift_;
    std::unordered_map<glm::ivec3, std::vector<Box>, PositionHash> byChunk_;
    std::vector<Box> huge_;
};

class Scatterer {
public:
    Scatterer(const Project& project, const Level& level, const ScatterOptions& options)
        : result_{project}, resolver_(project), ground_(project, {level.id, level.grid}), level_(level),
          options_(options), resolution_(project.settings.resolution), blocks_(level.grid),
          taken_(project.settings.cellShift()) {
        for (const ScatterItem& item : options.items) {
            totalWeight_ += item.weight;
        }
        const InstanceTree tree(&level);
        for (int place = 0; place < tree.size(); ++place) {
            taken_.add(cellsOf(tree[place].object, tree.frameOf(place)));
        }
    }

    /// The number of cells under a plant that stands on this block, or 0 when none can.
    int groundHeight(const Block& block) const {
        const ResolvedBlock ground = resolver_.resolve(block);
        if (ground.render == RenderMode::Billboard || (ground.definition != nullptr && !ground.definition->solid)) {
            return 0;
        }
        glm::ivec3 top(resolution_ / 2, resolution_ - 1, resolution_ / 2);
        while (top.y >= 0 && !ground.shape->filled(top)) {
            --top.y;
        }
        const bool second =
            top.y >= 0 && ground.secondary != nullptr && usesSecondary(ground, ground.shape->value(top), top.y);
        const AssetId shown = second ? block.secondary : block.definition;
        const bool fertile = options_.ground.empty()
                                 ? std::ranges::count(options_.items, shown, &ScatterItem::asset) == 0
                                 : std::ranges::count(options_.ground, shown) > 0;
        return fertile ? top.y + 1 : 0;
    }

    void visit(glm::ivec3 ground, int height) {
        const glm::ivec3 above = ground + glm::ivec3(0, 1, 0);
        if (blocks_.blockAt(above) != nullptr) {
            return;
        }
        std::uint64_t hash = mixHash(PositionHash{}(ground), options_.seed);
        const auto random = [&] {
            hash = mixHash(hash, 0x5CA77E2);
            return static_cast<double>(hash >> 11) / static_cast<double>(std::uint64_t{1} << 53);
        };
        ++result_.spots;
        if (random() >= options_.probability) {
            return;
        }
        const AssetId asset = itemAt(random() * totalWeight_);
        const int turn = options_.turn ? static_cast<int>(random() * 4) : 0;
        const glm::dvec3 foot = glm::dvec3(ground) + glm::dvec3(0.5, static_cast<double>(height) / resolution_, 0.5);
        if (result_.project.objects.find(asset) != nullptr) {
            placeObject(asset, foot, turn);
        } else if ((height == resolution_ || options_.onPartBlocks) && !taken_.overlaps(cellsOver(ground, height))) {
            placeBlock(asset, above, turn, resolution_ - height);
        }
    }

    Scattered finish() {
        result_.project.levels.update(level_.id, [&](Level& level) {
            level.grid = blocks_.build();
            if (!instances_.empty()) {
                gatherInGroup(level);
            }
        });
        return std::move(result_);
    }

private:
    AssetId itemAt(double weight) const {
        for (const ScatterItem& item : options_.items) {
            weight -= item.weight;
            if (weight < 0) {
                return item.asset;
            }
        }
        return options_.items.back().asset;
    }

    Box cellsOf(AssetId id, const glm::dmat4& frame) {
        const Object* object = result_.project.objects.find(id);
        if (object == nullptr) {
            return {};
        }
        const auto [bounds, isNew] = bounds_.try_emplace(object->id);
        if (isNew) {
            bounds->second = cellBounds(result_.project, sceneOf(result_.project, id));
        }
        return transformedCells(bounds->second, PlacedNode{.frame = frame, .object = object}.transform(), resolution_);
    }

    Box cellsOver(glm::ivec3 ground, int height) const {
        return Box::around(ground).scaled(resolution_).moved({0, height, 0});
    }

    void placeBlock(AssetId definition, glm::ivec3 at, int turn, int drop) {
        const Block block{
            .definition = definition, .turn = static_cast<std::uint8_t>(turn), .drop = static_cast<std::uint8_t>(drop)};
        if (drop == 0 || isBillboard(result_.project, block)) {
            blocks_.set(at, block);
            ++result_.placed;
            return;
        }
        // Only a plant can stand lower than its place in the grid.
        const auto [holder, isNew] = holders_.try_emplace(definition);
        if (isNew) {
            holder->second = objectOfBlock(result_.project, definition);
        }
        placeObject(holder->second, glm::dvec3(at) + glm::dvec3(0.5, -static_cast<double>(drop) / resolution_, 0.5),
                    turn);
    }

    /// All that was ever scattered in a level lies in one group, at the origin.
    void gatherInGroup(Level& level) {
        const InstanceTree tree(&level);
        const std::vector<int> outermost = tree.childrenOf(-1);
        const auto group = std::ranges::find_if(outermost, [&](int place) {
            return tree.isGroup(place) && tree[place].name == scatterGroupName && tree[place].pose() == Pose{} &&
                   !tree.isHidden(place);
        });
        std::vector<Instance>& all = level.instances.toChange();
        if (group == outermost.end()) {
            all.push_back({.id = result_.project.newId(), .name = std::string(scatterGroupName)});
        }
        all.insert(group != outermost.end() ? all.begin() + tree.endOf(*group) : all.end(), instances_.begin(),
                   instances_.end());
    }

    void placeObject(AssetId object, glm::dvec3 foot, int turn) {
        Instance instance{.object = object, .position = foot, .rotation = quarterTurns(turn), .depth = 1};
        const Box standing = cellsOf(object, instance.pose().matrix());
        instance.position.y += foot.y - static_cast<double>(standing.low.y) / resolution_;
        const Box cells = cellsOf(object, instance.pose().matrix());
        if (cells.empty() || taken_.overlaps(cells) || meetsBlocks(cells)) {
            return;
        }
        taken_.add(cells);
        instance.id = result_.project.newId();
        instances_.push_back(std::move(instance));
        ++result_.placed;
    }

    /// The ground may rise a little into an object's foot, as a slope does around a trunk.
    bool meetsBlocks(Box cells) const {
        bool found = false;
        cells.coarsened(result_.project.settings.cellShift()).forEach([&](glm::ivec3 at) {
            const Block* block = blocks_.blockAt(at);
            found = found ||
                    (block != nullptr && (level_.grid.blockAt(at) == nullptr || !isSolid(result_.project, *block)));
        });
        cells.low.y += std::min(resolution_ / 2, cells.size().y / 2);
        return found || ground_.anyIn(cells);
    }

    Scattered result_;
    BlockResolver resolver_;
    SolidCells ground_;
    const Level& level_;
    const ScatterOptions& options_;
    int resolution_;
    double totalWeight_ = 0;
    GridBuilder blocks_;
    /// The new ones.
    std::vector<Instance> instances_;
    TakenBoxes taken_;
    std::map<AssetId, Box> bounds_;
    std::map<AssetId, AssetId> holders_;
};

Result<> checkScatter(const Project& project, const ScatterOptions& options) {
    if (options.items.empty()) {
        return fail("there is nothing to scatter: choose a definition or an object");
    }
    for (const ScatterItem& item : options.items) {
        if (project.definitions.find(item.asset) == nullptr && project.objects.find(item.asset) == nullptr) {
            return fail("only definitions and objects can be scattered");
        }
        if (!(item.weight > 0) || !std::isfinite(item.weight)) {
            return fail(say("the weight of \"%1\" must be above 0", project.findAsset(item.asset)->name));
        }
    }
    if (!(options.probability >= 0 && options.probability <= 1)) {
        return fail("the probability must be from 0 to 1");
    }
    return {};
}

} // namespace

Result<Scattered> scatter(const Project& project, AssetId level, const Box& area, const ScatterOptions& options,
                          const std::function<bool(glm::ivec3)>& accepts, const Progress& progress) {
    const Level* target = project.levels.find(level);
    if (target == nullptr) {
        return fail("scattering needs a level");
    }
    VX_TRY(checkScatter(project, options));
    Scatterer scatterer(project, *target, options);
    const std::vector<PlacedChunk> chunks = target->grid.chunks();
    std::vector<int> heights;
    for (std::size_t index = 0; index < chunks.size() && !progress.cancelled(); ++index) {
        const Chunk& chunk = *chunks[index].chunk;
        const Box part = chunk.bounds().moved(chunks[index].position * chunkSide).intersected(area);
        if (part.empty()) {
            continue;
        }
        heights.assign(1, 0);
        for (const Block& block : chunk.key()) {
            heights.push_back(scatterer.groundHeight(block));
        }
        part.forEach([&](glm::ivec3 at) {
            const bool covered = (at.y + 1) % chunkSide != 0 && chunk.at(at + glm::ivec3(0, 1, 0)) != nullptr;
            const int height = covered ? 0 : heights[chunk.entry(Chunk::indexOf(at))];
            if (height > 0 && (!accepts || accepts(at))) {
                scatterer.visit(at, height);
            }
        });
        progress.report(static_cast<double>(index) / static_cast<double>(chunks.size()));
    }
    if (progress.cancelled()) {
        return failCancelled();
    }
    return scatterer.finish();
}

} // namespace vx
