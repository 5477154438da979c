#include "core/edit/project_walk.h"

#include <unordered_map>

namespace vx {

void forEachDistinctBlock(const Grid& grid, const std::function<void(const Block&, int)>& visit) {
    for (const PlacedChunk& placed : grid.chunks()) {
        const auto key = placed.chunk->key();
        for (std::size_t entry = 0; entry < key.size(); ++entry) {
            visit(key[entry], placed.chunk->counts()[entry]);
        }
    }
}

void forEachStoredShape(const Project& project, const std::function<void(const ShapePtr&, int)>& visit) {
    for (const NamedShape& named : project.shapes.all()) {
        visit(named.shape, 1);
    }
    for (const Definition& definition : project.definitions.all()) {
        if (definition.shape) {
            visit(definition.shape, 1);
        }
    }
    const auto visitBlock = [&](const Block& block, int count) {
        if (block.shape) {
            visit(block.shape, count);
        }
    };
    for (const Object& object : project.objects.all()) {
        forEachDistinctBlock(object.grid, visitBlock);
    }
    for (const Level& level : project.levels.all()) {
        forEachDistinctBlock(level.grid, visitBlock);
    }
}

void rewriteBlocks(Project& project, const std::function<std::optional<Block>(const Block&)>& change) {
    const auto changeGrid = [&](GridAsset& asset) { asset.grid = asset.grid.transformed(change); };
    updateEach(project.objects, changeGrid);
    updateEach(project.levels, changeGrid);
}

void rewriteShapes(Project& project, const std::function<ShapePtr(const ShapePtr&)>& change) {
    std::unordered_map<ShapePtr, ShapePtr> done;
    const auto replace = [&](ShapePtr& shape) {
        if (shape) {
            const auto [place, isNew] = done.try_emplace(shape);
            if (isNew) {
                const ShapePtr changed = change(shape);
                place->second = sameShape(changed, shape) ? shape : changed;
            }
            shape = place->second;
        }
    };
    updateEach(project.shapes, [&](NamedShape& named) { replace(named.shape); });
    updateEach(project.definitions, [&](Definition& definition) { replace(definition.shape); });
    rewriteBlocks(project, [&](Block block) {
        replace(block.shape);
        return block;
    });
}

} // namespace vx
