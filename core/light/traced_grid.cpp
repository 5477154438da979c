#include "core/light/traced_grid.h"

#include "core/base/parallel.h"
#include "core/light/cell_boxes.h"
#include "core/model/plants.h"

#include <map>

namespace vx {
namespace {

/// A piece is 2^3 chunks a side.
constexpr int pieceShift = 3;
/// A shape is stored once when its copies would add more boxes than this.
constexpr std::int64_t boxesWorthSharing = 20'000;

WideTree treeOfBoxes(std::span<const CellBox> boxes, glm::ivec3 origin) {
    std::vector<WideTree::Item> items;
    items.reserve(boxes.size());
    for (const auto& [box, filling] : boxes) {
        items.push_back({box.low - origin, box.high - origin, filling.tag(), filling.stuff == Stuff::Solid});
    }
    return WideTree(std::move(items));
}

/// The boxes of each distinct block of a grid.
class BlockBoxes {
public:
    BlockBoxes(const ResolvedGrid& grid, std::vector<TracedGrid::SharedShape>& shared, const Progress& progress) {
        std::vector<Kind*> listed;
        for (const ResolvedChunk& chunk : grid.chunks()) {
            for (const ResolvedBlock& block : chunk.key) {
                const auto [known, isNew] = kinds_.try_emplace({block.shape, block.definition}, Kind{&block});
                known->second.copies += chunk.chunk->counts()[&block - chunk.key.data()];
                if (isNew && block.render != RenderMode::Billboard) {
                    listed.push_back(&known->second);
                }
            }
        }
        const auto cut = [&](std::size_t index) { listed[index]->boxes = boxesOfBlock(*listed[index]->block); };
        parallelForIf(listed.size() > 100, listed.size(), cut, progress);
        for (Kind* kind : listed) {
            hasClouds |=
                std::ranges::any_of(kind->boxes, [](const CellBox& box) { return box.filling.stuff == Stuff::Cloud; });
            if (kind->boxes.size() > 2 && (kind->copies - 1) * std::ssize(kind->boxes) > boxesWorthSharing) {
                const Filling filling{Stuff::Shared, static_cast<std::uint32_t>(shared.size())};
                shared.push_back(treeOfBoxes(kind->boxes, glm::ivec3(0)));
                kind->boxes = {{kind->block->shape->bounds(), filling}};
            }
        }
    }

    const std::vector<CellBox>& of(const ResolvedBlock& block) const {
        return kinds_.at({block.shape, block.definition}).boxes;
    }

    bool hasClouds = false;

private:
    struct Kind {
        const ResolvedBlock* block = nullptr;
        std::int64_t copies = 0;
        std::vector<CellBox> boxes;
    };

    std::map<std::pair<const Shape*, const Definition*>, Kind> kinds_;
};

std::vector<CellBox> boxesOfChunk(const ResolvedChunk& chunk, const BlockBoxes& blocks, int side) {
    const Box whole = Box::around(chunk.position).scaled(chunkSide);
    if (chunk.chunk->isUniform() && chunk.key[0].isSolidCube()) {
        return {{whole.scaled(side), {Stuff::Solid}}};
    }
    std::vector<const std::vector<CellBox>*> byEntry;
    std::ranges::transform(chunk.key, std::back_inserter(byEntry),
                           [&](const auto& block) { return &blocks.of(block); });
    std::vector<CellBox> boxes;
    BitCube cubes(chunkSide);
    chunk.chunk->bounds().forEach([&](glm::ivec3 within) {
        const ResolvedBlock* block = chunk.at(within);
        const glm::ivec3 position = whole.low + within;
        if (block == nullptr) {
            return;
        }
        if (block->isSolidCube()) {
            cubes.row(within.y, within.z) |= 1U << within.x;
        } else if (block->render == RenderMode::Billboard) {
            boxes.push_back({Box::around(position).scaled(side).moved({0, -plantDrop(*block), 0}), {Stuff::Plant}});
        } else {
            for (const auto& [box, filling] : *byEntry[block - chunk.key.data()]) {
                boxes.push_back({box.moved(position * side), filling});
            }
        }
    });
    for (const Box& box : cubes.boxes(false)) {
        boxes.push_back({box.moved(whole.low).scaled(side), {Stuff::Solid}});
    }
    joinBoxes(boxes);
    return boxes;
}

} // namespace

TracedGrid::TracedGrid(std::shared_ptr<const BlockResolver> resolver, const Grid& grid, const Progress& progress)
    : resolver_(std::move(resolver)), source_(grid), blocks_(*resolver_, grid) {
    const Project& project = resolver_->project();
    const BlockBoxes blocks(blocks_, shared_, progress);
    hasClouds_ = blocks.hasClouds;
    std::map<glm::ivec3, std::vector<const ResolvedChunk*>, PositionLess> byPiece;
    for (const ResolvedChunk& chunk : blocks_.chunks()) {
        byPiece[(chunk.position - blocks_.chunkBounds().low) >> pieceShift].push_back(&chunk);
    }
    const std::vector<std::pair<glm::ivec3, std::vector<const ResolvedChunk*>>> groups(byPiece.begin(), byPiece.end());
    pieces_.resize(groups.size());
    const auto build = [&](std::size_t index) {
        std::vector<CellBox> boxes;
        for (const ResolvedChunk* chunk : groups[index].second) {
            if (progress.cancelled()) {
                return;
            }
            std::ranges::copy(boxesOfChunk(*chunk, blocks, project.settings.resolution), std::back_inserter(boxes));
        }
        Piece& piece = pieces_[index];
        for (const CellBox& each : boxes) {
            piece.cells = piece.cells.united(each.box);
        }
        piece.tree = treeOfBoxes(boxes, piece.cells.low);
    };
    parallelFor(groups.size(), build, progress);
    std::erase_if(pieces_, [](const Piece& piece) { return piece.cells.empty(); });
    if (!progress.cancelled()) {
        patches_ = findGlowPatches(project, blocks_, mostPatches);
    }
}

} // namespace vx
