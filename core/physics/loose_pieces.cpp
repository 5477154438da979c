#include "core/physics/loose_pieces.h"

#include "core/model/block_facts.h"
#include "core/voxel/grid_builder.h"

#include <queue>

#include <utility>

namespace vx {
namespace {

/// Cells of a block: a row of bits along x for each z + side y.
using CellRows = std::vector<std::uint32_t>;

/// The runs of `filled` that a bit of `seeds` lies in.
std::uint32_t runsAt(std::uint32_t seeds, std::uint32_t filled) {
    for (std::uint32_t last = 0; (seeds &= filled) != last;) {
        last = seeds;
        seeds |= seeds << 1 | seeds >> 1;
    }
    return seeds;
}

std::vector<CellRows> lumpsOf(const Shape& shape) {
    const int side = shape.resolution();
    CellRows left;
    Box{{}, {1, side, side}}.forEach([&](glm::ivec3 at) { left.push_back(shape.row(at.y, at.z)); });
    if (shape.full()) {
        return {left};
    }
    std::vector<CellRows> lumps;
    std::vector<std::pair<int, std::uint32_t>> open;
    for (int first = 0; first < side * side; first += left[first] == 0 ? 1 : 0) {
        if (left[first] == 0) {
            continue;
        }
        CellRows& lump = lumps.emplace_back(side * side);
        const auto reach = [&](int row, std::uint32_t seeds) {
            if ((seeds & left[row]) != 0) {
                const std::uint32_t found = runsAt(seeds, left[row]);
                left[row] &= ~found;
                lump[row] |= found;
                open.emplace_back(row, found);
            }
        };
        for (reach(first, left[first] & -left[first]); !open.empty();) {
            const auto [row, cells] = open.back();
            open.pop_back();
            const int z = row & (side - 1);
            for (const int next : {z > 0 ? row - 1 : row, z + 1 < side ? row + 1 : row, row - side, row + side}) {
                if (next >= 0 && next < side * side) {
                    reach(next, cells);
                }
            }
        }
    }
    return lumps;
}

/// Whether a lump touches one of the block that lies next along an axis.
bool touchesNext(const CellRows& lump, const CellRows& next, int axis, int side) {
    for (int index = 0; index < (axis == 0 ? side * side : side); ++index) {
        if (axis == 0   ? (lump[index] >> (side - 1) & next[index] & 1) != 0
            : axis == 1 ? (lump[(side - 1) * side + index] & next[index]) != 0
                        : (lump[index * side + side - 1] & next[index * side]) != 0) {
            return true;
        }
    }
    return false;
}

class PieceFinder {
public:
    struct Lump {
        glm::ivec3 block;
        int number;

        bool operator<(const Lump& other) const {
            return std::tie(block.y, block.z, block.x, number) >
                   std::tie(other.block.y, other.block.z, other.block.x, other.number);
        }
    };

    PieceFinder(const BlockResolver& resolver, const Grid& grid, int floor)
        : resolver_(resolver), grid_(grid), floor_(floor) {}

    void searchFrom(glm::ivec3 block) {
        for (int number = 0; number < std::ssize(siteAt(block).searches); ++number) {
            if (siteAt(block).searches[number] < 0) {
                search({block, number});
            }
        }
    }

    const CellRows& cellsOf(const Lump& lump) { return (*siteAt(lump.block).lumps)[lump.number]; }

    std::vector<std::vector<Lump>> loose;
    bool isAnyHeld = false;

private:
    struct Site {
        const std::vector<CellRows>* lumps = nullptr;
        /// For each, the search that found it, or -1.
        std::vector<int> searches;
    };

    Site& siteAt(glm::ivec3 position) {
        const auto [site, isNew] = sites_.try_emplace(position);
        const Block* block = isNew ? grid_.blockAt(position) : nullptr;
        if (block != nullptr && isSolid(resolver_.project(), *block)) {
            const Shape* shape = resolver_.resolve(*block).shape;
            std::vector<CellRows>& lumps = lumps_[shape];
            if (lumps.empty()) {
                lumps = lumpsOf(*shape);
            }
            site->second = {&lumps, std::vector(lumps.size(), -1)};
        }
        return site->second;
    }

    /// Lowest first, which soon finds the floor. What an earlier search has reached and left is held.
    void search(Lump start) {
        constexpr std::size_t mostLumps = 4096;
        const int side = resolver_.project().settings.resolution;
        const int own = siteAt(start.block).searches[start.number] = searches_++;
        std::vector<Lump> piece;
        std::priority_queue<Lump> open;
        bool held = false;
        for (open.push(start); !open.empty() && !held;) {
            const Lump lump = piece.emplace_back(open.top());
            open.pop();
            held = lump.block.y <= floor_ || piece.size() > mostLumps;
            for (const Direction way : allDirections) {
                const glm::ivec3 beside = lump.block + normalOf(way);
                Site& next = siteAt(beside);
                for (int number = 0; !held && number < std::ssize(next.searches); ++number) {
                    const CellRows& other = (*next.lumps)[number];
                    if (next.searches[number] != own &&
                        (isPositive(way) ? touchesNext(cellsOf(lump), other, axisOf(way), side)
                                         : touchesNext(other, cellsOf(lump), axisOf(way), side))) {
                        held = std::exchange(next.searches[number], own) >= 0;
                        open.push({beside, number});
                    }
                }
            }
        }
        isAnyHeld |= held;
        if (!held) {
            loose.push_back(std::move(piece));
        }
    }

    const BlockResolver& resolver_;
    const Grid& grid_;
    int floor_;
    int searches_ = 0;
    std::unordered_map<const Shape*, std::vector<CellRows>> lumps_;
    std::unordered_map<glm::ivec3, Site, PositionHash> sites_;
};

/// With only the cells that are, or are not, among some that count after its turn.
std::optional<Block> partOfBlock(const Project& project, Block block, const CellRows& rows, bool among) {
    const int side = project.settings.resolution;
    const ShapePtr whole = project.shapeOf(block) ? project.shapeOf(block) : Shape::filledWith(side, ownMaterial);
    std::vector<CellValue> cells = whole->cells();
    Box{{}, glm::ivec3(side)}.forEach([&](glm::ivec3 cell) {
        const glm::ivec3 at = turnedCell(cell, block.turn, side);
        if (((rows[at.y * side + at.z] >> at.x & 1) != 0) != among) {
            cells[whole->indexOf(cell)] = emptyCell;
        }
    });
    const ShapePtr part = Shape::fromCells(side, cells, whole->style());
    if (part->filledCount() != whole->filledCount()) {
        block.sharedShape = AssetId::None;
        block.shape = part;
    }
    return part->empty() ? std::nullopt : std::optional(block);
}

} // namespace

LoosePieces findLoosePieces(const BlockResolver& resolver, const Grid& grid, std::span<const glm::ivec3> changed,
                            int floor) {
    PieceFinder finder(resolver, grid, floor);
    for (const glm::ivec3 block : changed) {
        finder.searchFrom(block);
        for (const Direction way : allDirections) {
            finder.searchFrom(block + normalOf(way));
        }
    }
    if (!finder.isAnyHeld && !finder.loose.empty()) {
        finder.loose.erase(std::ranges::max_element(finder.loose, {}, &std::vector<PieceFinder::Lump>::size));
    }
    LoosePieces found;
    GridBuilder rest(grid);
    for (const std::vector<PieceFinder::Lump>& lumps : finder.loose) {
        std::map<glm::ivec3, CellRows, PositionLess> byBlock;
        for (const PieceFinder::Lump& lump : lumps) {
            CellRows& rows = byBlock.try_emplace(lump.block, finder.cellsOf(lump)).first->second;
            std::ranges::transform(rows, finder.cellsOf(lump), rows.begin(), std::bit_or());
        }
        GridBuilder piece;
        for (const auto& [at, rows] : byBlock) {
            const Block block = *rest.blockAt(at);
            piece.set(at, *partOfBlock(resolver.project(), block, rows, true));
            const std::optional<Block> left = partOfBlock(resolver.project(), block, rows, false);
            left ? rest.set(at, *left) : rest.erase(at);
        }
        found.pieces.push_back(piece.build());
    }
    found.rest = rest.build();
    return found;
}

} // namespace vx
