#include "core/edit/bake.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/edit/baked_block.h"
#include "core/edit/planting.h"
#include "core/edit/tree_edits.h"
#include "core/model/block_facts.h"
#include "core/model/bounds.h"
#include "core/model/measure.h"
#include "core/model/resolved_grid.h"
#include "core/voxel/grid_builder.h"
#include "core/voxel/recolor.h"
#include "core/voxel/shape_pool.h"

namespace vx {
namespace {

/// An instance, ready to be sampled.
struct BakeSource {
    const ResolvedGrid* grid = nullptr;
    /// The object's filled cells.
    Box cells;
    /// From the level's cells to the object's.
    glm::dmat4 toObject{1};
    /// The level's cells that it may fill.
    Box reach;
    BakeOrientation orientation;
};

BakeOrientation orientationOf(const glm::dmat4& transform) {
    const glm::dmat3 linear(transform);
    BakeOrientation orientation{.shownFace = Direction::Top};
    for (std::uint8_t turn = 0; turn < 4; ++turn) {
        const glm::dmat3 turned(turnedVector(glm::dvec3(1, 0, 0), turn), glm::dvec3(0, 1, 0),
                                turnedVector(glm::dvec3(0, 0, 1), turn));
        const glm::dvec3 shift(transform[3]);
        if (linear == turned) {
            orientation.turn = turn;
            orientation.onBlocks = glm::all(glm::lessThan(glm::abs(shift - glm::round(shift)), glm::dvec3(1e-9)));
        }
    }
    const glm::dvec3 up = glm::inverse(linear) * glm::dvec3(0, 1, 0);
    const glm::dvec3 size = glm::abs(up);
    const int axis = size.y >= size.x && size.y >= size.z ? 1 : (size.x >= size.z ? 0 : 2);
    orientation.shownFace = directionAlong(axis, up[axis] > 0);
    return orientation;
}

/// Around the object's cells that a box of the level's cells is sampled from.
Box sampledCells(const BakeSource& source, const Box& cells) {
    constexpr double slack = 1e-3;
    const Bounds centres =
        Bounds{glm::dvec3(cells.low) + 0.5, glm::dvec3(cells.high) - 0.5}.transformed(source.toObject);
    const glm::dvec3 low = glm::dvec3(source.cells.low) - 1.0;
    const glm::dvec3 high = glm::dvec3(source.cells.high) + 1.0;
    return Box::between(glm::floor(glm::clamp(centres.low - slack, low, high)),
                        glm::floor(glm::clamp(centres.high + slack, low, high)));
}

/// False only where no cell of the box is filled. It looks at a few blocks or cells, and never at all of them.
bool mayBeFilled(const BakeSource& source, const Box& sampled, int shift) {
    constexpr int fewEnough = 64;
    const Box cells = sampled.intersected(source.cells);
    if (cells.empty() || cells.coarsened(shift).volume() > fewEnough) {
        return !cells.empty();
    }
    bool found = false;
    cells.coarsened(shift).forEach([&](glm::ivec3 at) {
        const ResolvedBlock* block = found ? nullptr : source.grid->blockAt(at);
        if (block == nullptr) {
            return;
        }
        const Box part = cells.moved(-at * (1 << shift)).intersected(block->shape->bounds());
        found = block->render == RenderMode::Billboard || (!part.empty() && part.volume() > fewEnough);
        if (!found && !part.empty()) {
            part.forEach([&](glm::ivec3 cell) { found = found || block->shape->filled(cell); });
        }
    });
    return found;
}

/// Hands each filled cell of an instance within one block of the level to `block`.
void sampleInto(const BakeSource& source, glm::ivec3 position, int shift, BakedBlock& block) {
    const Box whole = Box::around(position).scaled(1 << shift);
    const Box cells = whole.intersected(source.reach);
    if (cells.empty() || !mayBeFilled(source, sampledCells(source, cells), shift)) {
        return;
    }
    const glm::dvec3 step(source.toObject[0]);
    glm::ivec3 lastPosition(std::numeric_limits<int>::max());
    const ResolvedBlock* from = nullptr;
    for (int y = cells.low.y; y < cells.high.y; ++y) {
        for (int z = cells.low.z; z < cells.high.z; ++z) {
            const glm::dvec3 rowStart = source.toObject * glm::dvec4(0.5, y + 0.5, z + 0.5, 1);
            for (int x = cells.low.x; x < cells.high.x; ++x) {
                // The nudge settles centres that lie exactly between two cells, whatever the rounding.
                const glm::dvec3 point = rowStart + step * static_cast<double>(x) + 1e-7 - glm::dvec3(source.cells.low);
                if (glm::any(glm::lessThan(point, glm::dvec3(0))) ||
                    glm::any(glm::greaterThanEqual(point, glm::dvec3(source.cells.high - source.cells.low)))) {
                    continue;
                }
                const glm::ivec3 cell = glm::ivec3(point) + source.cells.low;
                if ((cell >> shift) != lastPosition) {
                    lastPosition = cell >> shift;
                    from = source.grid->blockAt(lastPosition);
                }
                const glm::ivec3 within = cell & ((1 << shift) - 1);
                if (from != nullptr && (from->render == RenderMode::Billboard || from->shape->filled(within))) {
                    block.overwrite(glm::ivec3(x, y, z) - whole.low, {from, source.grid, &source.orientation, cell});
                }
            }
        }
    }
}

/// The block of an enlarged object that fills all of one of the level's with one look, or null.
const ResolvedBlock* soleBlockAt(const BakeSource& source, glm::ivec3 position, int shift) {
    const Box sampled = sampledCells(source, Box::around(position).scaled(1 << shift));
    const Box blocks = sampled.coarsened(shift);
    const ResolvedBlock* block = blocks.size() == glm::ivec3(1) ? source.grid->blockAt(blocks.low) : nullptr;
    return block != nullptr && block->render != RenderMode::Billboard && block->looksAlikeAllOver() &&
                   block->shape->full() && block->shape->values().size() == 1
               ? block
               : nullptr;
}

/// The level's blocks that instances reach, each with those instances in order.
using BakeTargets = std::vector<std::pair<glm::ivec3, std::vector<int>>>;

Result<BakeTargets> findTargets(std::span<const BakeSource> sources, std::span<const glm::dmat4> transforms,
                                int shift) {
    std::unordered_map<glm::ivec3, std::vector<int>, PositionHash> found;
    double covered = 0;
    for (int index = 0; index < std::ssize(sources); ++index) {
        for (const ResolvedChunk& chunk : sources[index].grid->chunks()) {
            const Box cells = chunk.chunk->bounds()
                                  .moved(chunk.position * chunkSide)
                                  .scaled(1 << shift)
                                  .intersected(sources[index].cells);
            const Box blocks = transformedCells(cells, transforms[index], 1 << shift).coarsened(shift);
            covered += static_cast<double>(blocks.size().x) * blocks.size().y * blocks.size().z;
            if (covered > limits::bakedBlocks) {
                return fail(
                    say("the instances cover more than %1 blocks, which is the limit for baking", limits::bakedBlocks));
            }
            if (blockLimits().united(blocks) != blockLimits()) {
                return fail(say("an instance lies more than %1 blocks from the origin, which is the limit for a grid",
                                limits::blockCoordinate));
            }
            blocks.forEach([&](glm::ivec3 position) {
                if (std::vector<int>& list = found[position]; list.empty() || list.back() != index) {
                    list.push_back(index);
                }
            });
        }
    }
    BakeTargets targets(std::make_move_iterator(found.begin()), std::make_move_iterator(found.end()));
    std::ranges::sort(targets, PositionLess{}, &BakeTargets::value_type::first);
    return targets;
}

/// Gathers the colours that no existing palette can give into one new palette.
class BakedPalette {
public:
    explicit BakedPalette(AssetId id) { palette_.id = id; }

    ShapePtr adopt(const Shape& shape, std::span<const PaletteColor> colors) {
        std::vector<CellValue> renumbered{ownMaterial};
        for (const PaletteColor& color : colors) {
            const auto [known, isNew] =
                places_.try_emplace(paintKey(color), static_cast<CellValue>(palette_.colors.size() + 1));
            if (isNew) {
                palette_.colors.emplace_back(color).label = {};
            }
            renumbered.push_back(known->second);
        }
        ShapeStyle style = shape.style();
        style.palette = palette_.id;
        return recoloredShape(shape, style, [&](CellValue value) { return renumbered[value]; });
    }

    void addTo(Project& project) && {
        if (!palette_.colors.empty()) {
            palette_.name = project.palettes.freeName("baked");
            project.palettes.put(std::move(palette_));
        }
    }

private:
    Palette palette_;
    std::map<PaintKey, CellValue> places_;
};

} // namespace

Result<Grid> bakeScene(Project& project, const Scene& scene, const Progress& progress) {
    const int resolution = project.settings.resolution;
    const BlockResolver resolver(project);
    std::vector<ResolvedGrid> grids;
    std::vector<Box> modelCells;
    for (const SceneModel& model : scene.models) {
        grids.emplace_back(resolver, model.grid);
        modelCells.push_back(cellBounds(project, model.grid));
    }
    std::vector<BakeSource> sources;
    std::vector<glm::dmat4> transforms;
    GridBuilder planted(scene.grid);
    for (const Placement& placement : scene.placements) {
        if (const auto plant =
                plantedIn(project, scene.grid, scene.models[placement.model].grid, placement.transform)) {
            planted.set(plant->position, plant->block);
            continue;
        }
        glm::dmat4 inCells = transforms.emplace_back(placement.transform);
        inCells[3] *= glm::dvec4(glm::dvec3(resolution), 1);
        const Box& cells = modelCells[placement.model];
        sources.push_back({&grids[placement.model], cells, glm::inverse(inCells),
                           transformedCells(cells, placement.transform, resolution),
                           orientationOf(placement.transform)});
    }
    VX_TRY_ASSIGN(const BakeTargets targets, findTargets(sources, transforms, project.settings.cellShift()));

    const Grid ground = planted.build();
    std::vector<std::optional<BakedBlock::Outcome>> outcomes(targets.size());
    ShapePool pool;
    std::mutex mutex;
    std::map<std::pair<int, const ResolvedBlock*>, std::optional<BakedBlock::Outcome>> interiors;
    const auto bakeBlock = [&](std::size_t index) {
        // The blocks inside an enlarged one are all alike, so one of them is sampled for all.
        const int last = targets[index].second.back();
        const std::pair interior(last, soleBlockAt(sources[last], targets[index].first, project.settings.cellShift()));
        if (interior.second != nullptr) {
            const std::scoped_lock lock(mutex);
            if (const auto known = interiors.find(interior); known != interiors.end()) {
                outcomes[index] = known->second;
                return;
            }
        }
        BakedBlock block(resolver);
        for (const int source : targets[index].second) {
            sampleInto(sources[source], targets[index].first, project.settings.cellShift(), block);
        }
        outcomes[index] = block.mergeOver(ground.blockAt(targets[index].first));
        if (outcomes[index] && outcomes[index]->block.shape) { // At once, or equal shapes would fill the memory.
            outcomes[index]->block.shape = pool.intern(outcomes[index]->block.shape);
        }
        if (interior.second != nullptr) {
            const std::scoped_lock lock(mutex);
            interiors.emplace(interior, outcomes[index]);
        }
    };
    parallelFor(targets.size(), bakeBlock, progress);
    if (progress.cancelled()) {
        return failCancelled();
    }

    BakedPalette palette(project.newId());
    GridBuilder builder(ground);
    for (std::size_t index = 0; index < targets.size(); ++index) {
        if (std::optional<BakedBlock::Outcome> outcome = std::move(outcomes[index])) {
            if (ShapePtr& shape = outcome->block.shape; shape && !outcome->ownColors.empty()) {
                shape = pool.intern(palette.adopt(*shape, outcome->ownColors));
            }

            builder.set(targets[index].first, outcome->block);
        }
    }
    std::move(palette).addTo(project);
    return builder.build();
}

Result<Edited> bakeInstances(const Project& project, AssetId asset, const Progress& progress,
                             const InstanceFilter& only) {
    const InstanceTree tree(project, asset);
    Scene scene = sceneOf(project, asset);
    std::erase_if(scene.placements,
                  [&](const Placement& placement) { return only && !only(tree, placement.instance); });
    Edited baked{project};
    if (scene.placements.empty()) {
        return baked;
    }
    VX_TRY_ASSIGN(const Grid grid, bakeScene(baked.project, scene, progress));
    InstanceIds merged;
    for (const Placement& placement : scene.placements) {
        merged.insert(merged.end(), tree[placement.instance].id);
    }
    baked.project.updateGridAsset(asset, [&](GridAsset& changed) {
        changed.grid = grid;
        dissolve(changed, merged);
    });
    return baked;
}

} // namespace vx
