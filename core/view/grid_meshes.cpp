#include "core/view/grid_meshes.h"

#include <utility>

namespace vx {
namespace {

using Nodes = std::vector<std::unique_ptr<DetailNode>>;

/// Past this many changed chunks, finding the changed blocks costs more than it saves.
constexpr std::size_t chunksWorthComparing = 64;
/// The coarsest cells are 8 blocks wide, so that a root is 512: as far as a vertex can count.
constexpr int coarsestBlockShift = 3;

Box blocksOfChunk(glm::ivec3 chunk) {
    return Box::around(chunk).scaled(chunkSide);
}

/// `visit` returns whether to go on to the node's children.
template <class Visit>
void descend(const Nodes& nodes, const Visit& visit) {
    for (const auto& node : nodes) {
        if (visit(*node)) {
            descend(node->children, visit);
        }
    }
}

} // namespace

bool GridMeshes::update(const Grid& grid, const ViewMeshOptions& options, const LookChanges& looks, int cellShift,
                        bool direct) {
    const Grid oldGrid = std::exchange(grid_, grid);
    const ViewMeshOptions old = std::exchange(options_, options);
    cellShift_ = cellShift;
    const std::vector<glm::ivec3> changed = grid_.chunksDifferingFrom(oldGrid);
    const bool few = changed.size() <= chunksWorthComparing;
    for (const glm::ivec3 position : changed) {
        if (const Chunk* chunk = grid_.chunkAt(position)) {
            addBlocks(roots_, chunk->bounds().moved(position * chunkSide), cellShift_ + coarsestBlockShift, false,
                      few && (direct || !oldGrid.empty()));
        }
    }
    if (oldGrid.empty() || old.ambientOcclusion != options.ambientOcclusion) {
        forEachNode([&](DetailNode& node) { node.markStale(node.blocks, cellShift); });
        return true;
    }
    for (const glm::ivec3 position : few ? grid_.blocksDifferingFrom(oldGrid) : changed) {
        mark(few ? Box::around(position) : blocksOfChunk(position));
    }
    if (!looks.empty()) {
        markLooks(looks);
    }
    if (old.clip != options.clip) {
        markCut(old.clip);
    }
    return !changed.empty() || !looks.empty() || old.clip != options.clip;
}

void GridMeshes::addBlocks(Nodes& siblings, const Box& blocks, int coarseness, bool isPart, bool passable) {
    auto found = std::ranges::find_if(siblings, [&](const auto& node) { return node->cube.contains(blocks.low); });
    if (found == siblings.end()) {
        found = siblings.insert(found, std::make_unique<DetailNode>(blocks.low, coarseness, cellShift_, isPart));
        (*found)->passable = passable;
    }
    DetailNode& node = **found;
    node.blocks = node.blocks.united(blocks);
    if (node.split) {
        blocks.coarsened(2).forEach([&](glm::ivec3 part) {
            addBlocks(node.children, Box::around(part).scaled(4).intersected(blocks), coarseness, true, passable);
        });
    } else if (coarseness > 0) {
        addBlocks(node.children, blocks, coarseness - 1, isPart, passable);
    }
}

void GridMeshes::split(glm::ivec3 block) {
    descend(roots_, [&](DetailNode& node) {
        if (node.cube.contains(block) && node.shift == chunkShift && node.coarseness > 0 && !node.split) {
            node.split = true;
            node.children.clear();
            addBlocks(roots_, Box(node.blocks), cellShift_ + coarsestBlockShift, false, false);
            descend(node.children, [&](DetailNode& part) { return part.markStale(part.blocks, cellShift_); });
        }
        return node.cube.contains(block) && !node.split;
    });
}

void GridMeshes::mark(const Box& blocks) {
    descend(roots_, [&](DetailNode& node) { return node.markStale(blocks, cellShift_); });
}

void GridMeshes::markLooks(const LookChanges& looks) {
    std::vector<bool> affected;
    descend(roots_, [&](DetailNode& node) {
        const Chunk* chunk = node.coarseness == 0 ? grid_.chunkAt(node.cube.low >> chunkShift) : nullptr;
        if (chunk == nullptr) {
            return true;
        }
        affected.assign(1, false);
        for (const Block& block : chunk->key()) {
            affected.push_back(looks.affects(block));
        }
        if (std::find(affected.begin(), affected.end(), true) == affected.end()) {
            return false;
        }
        if (!node.meshed) {
            mark(node.blocks);
        }
        for (int bit = 0; node.meshed && bit < 64; ++bit) {
            Box found;
            node.regionAt(bit).intersected(node.cube).forEach([&](glm::ivec3 at) {
                found = affected[chunk->entry(Chunk::indexOf(at))] ? found.united(Box::around(at)) : found;
            });
            if (!found.empty()) {
                mark(found);
            }
        }
        return false;
    });
}

void GridMeshes::markCut(const std::optional<Box>& old) {
    descend(roots_, [&](DetailNode& node) {
        const auto cutDiffers = [&](const Box& blocks) {
            const Box cells = blocks.scaled(1 << cellShift_).grown(1 << node.coarseness);
            const Box was = cells.intersected(old.value_or(cells));
            const Box is = cells.intersected(options_.clip.value_or(cells));
            return was != is && !(was.empty() && is.empty());
        };
        if (!cutDiffers(node.blocks)) {
            return false;
        }
        for (int bit = 0; bit < 64; ++bit) {
            if (const Box region = node.regionAt(bit).intersected(node.blocks); !region.empty() && cutDiffers(region)) {
                node.stale |= std::uint64_t{1} << bit;
            }
        }
        return true;
    });
}

void GridMeshes::forEachNode(const std::function<void(DetailNode&)>& visit) const {
    descend(roots_, [&](DetailNode& node) {
        visit(node);
        return true;
    });
}

void GridMeshes::forgetUnusedSince(std::uint64_t time) {
    for (const auto& root : roots_) {
        descend(root->children, [&](DetailNode& node) {
            if (node.lastUsed < time && (node.meshed || !node.regions.empty())) {
                node.regions.clear();
                node.rebatch(1 << cellShift_);
                node.meshed = node.passable = false;
                node.markStale(node.blocks, cellShift_);
            }
            return true;
        });
    }
}

} // namespace vx
