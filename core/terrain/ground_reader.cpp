#include "core/terrain/ground_reader.h"

#include "core/model/block_facts.h"

namespace vx {
namespace {

/// In blocks: what hangs lower than this over the ground counts as built on it.
constexpr int headroom = 12;
/// The ground is read this far down, and a stroke digs no deeper.
constexpr int deepestRead = 96;

bool isCut(const Block& block) {
    return block.shape && !block.shape->full();
}

bool looksLikeWater(const Project& project, const Block& block) {
    return !isSolid(project, block) && !isBillboard(project, block);
}

/// Counts what the tops of some columns are made of.
class GroundPoll {
public:
    explicit GroundPoll(const Project& project) : project_(project) {}

    /// `at` is in the highest chunk of its column.
    void ask(const Grid& grid, glm::ivec3 at) {
        constexpr std::size_t mostStrata = 4;
        std::vector<Stratum> strata;
        bool wet = false;
        for (const int bottom = at.y - deepestRead; at.y > bottom; --at.y) {
            const Block* block = grid.blockAt(at);
            const bool solid = block != nullptr && isSolid(project_, *block) && !isBillboard(project_, *block);
            if (!solid && !strata.empty()) {
                break;
            }
            if (block != nullptr && looksLikeWater(project_, *block)) {
                wet = true;
                ground_.water = block->definition;
            } else if (solid && strata.empty()) {
                noteSurface(*block);
                strata.push_back({block->secondary != AssetId::None ? block->secondary : block->definition});
            } else if (solid && strata.back().definition == block->definition) {
                ++strata.back().depth;
            } else if (solid && strata.size() < mostStrata) {
                strata.push_back({block->definition});
            }
        }
        std::vector<AssetId> kinds;
        std::ranges::transform(strata, std::back_inserter(kinds), &Stratum::definition);
        if (!kinds.empty()) {
            // Under water the first stratum is missing, so dry land counts for more.
            auto& [votes, thinnest] = votes_.try_emplace(kinds, 0, strata).first->second;
            votes += (wet ? 1 : 20) * static_cast<int>(kinds.size());
            thinnest = strata[0].depth < thinnest[0].depth ? strata : thinnest;
        }
    }

    Ground outcome() {
        if (!votes_.empty()) {
            ground_.strata = std::ranges::max(votes_ | std::views::values, {}, &Votes::first).second;
            ground_.strata.back().depth = 1;
        }
        const TerrainSurface halved = slabs_ > 0 ? TerrainSurface::Slabs : TerrainSurface::TopCap;
        ground_.surface = 4 * sloped_ > tops_ ? TerrainSurface::Smooth
                                              : (20 * (halves_ + slabs_) > tops_ ? halved : TerrainSurface::Blocks);
        return ground_;
    }

private:
    using Votes = std::pair<int, std::vector<Stratum>>;

    void noteSurface(const Block& top) {
        ++tops_;
        slabs_ += top.secondary != AssetId::None ? 1 : 0;
        if (isCut(top)) {
            ++(2 * top.shape->filledCount() == top.shape->cellCount() &&
                       2 * top.shape->bounds().high.y == top.shape->resolution()
                   ? halves_
                   : sloped_);
        }
    }

    const Project& project_;
    Ground ground_;
    std::map<std::vector<AssetId>, Votes> votes_;
    int tops_ = 0;
    int halves_ = 0;
    int slabs_ = 0;
    int sloped_ = 0;
};

} // namespace

double GroundColumn::heightAt(glm::dvec2 point) const {
    const CornerHeights& at = shape.corners;
    return glm::mix(glm::mix<double>(at[0], at[1], point.x), glm::mix<double>(at[2], at[3], point.x), point.y);
}

GroundReader::GroundReader(const Project& project, Grid grid, Ground ground)
    : project_(project), grid_(std::move(grid)), ground_(std::move(ground)),
      chunks_(grid_.bounds().coarsened(chunkShift)) {}

GroundReader::Role GroundReader::roleOf(const Block& block) const {
    if (isBillboard(project_, block)) {
        return Role::Open;
    }
    if (looksLikeWater(project_, block) || (block.definition == ground_.water && ground_.water != AssetId::None)) {
        return Role::Water;
    }
    const bool isPiece = block.sharedShape != AssetId::None && !project_.shapeOf(block)->full();
    if (ground_.strata.empty() || (block.shape ? block.shape->painted() : isPiece)) {
        return Role::Built;
    }
    const AssetId shown = block.secondary != AssetId::None ? block.secondary : block.definition;
    if (shown == ground_.strata[0].definition) {
        return Role::Topsoil;
    }
    if (std::ranges::count(ground_.strata, shown, &Stratum::definition) > 0) {
        return Role::Subsoil;
    }
    return std::ranges::count(ground_.others, shown) > 0 ? Role::Subsoil : Role::Built;
}

std::vector<GroundReader::Layer> GroundReader::layersOf(const Stack& stack, glm::ivec2 position) const {
    std::vector<Layer> layers;
    int groundLayers = 0;
    for (const auto& [height, chunk] : stack.chunks) {
        for (int y = chunk->bounds().high.y - 1; y >= chunk->bounds().low.y && groundLayers < deepestRead; --y) {
            const Block* block = chunk->at({position.x, y, position.y});
            if (block == nullptr) {
                continue;
            }
            const Role role = !layers.empty() && layers.back().block == block ? layers.back().role : roleOf(*block);
            if (role != Role::Open) {
                layers.push_back({height * chunkSide + y, block, role});
            }
            groundLayers += role >= Role::Subsoil ? 1 : 0;
        }
    }
    return layers;
}

CornerHeights GroundReader::cornersOf(std::span<const Layer> ground) const {
    const int side = project_.settings.resolution;
    const auto heightOf = [&](int x, int z) {
        for (const Layer& layer : ground) {
            for (int y = side; y > 0; --y) {
                if (!layer.block->shape ||
                    layer.block->shape->filled(turnedCell({x, y - 1, z}, -layer.block->turn, side))) {
                    return layer.y * side + y;
                }
            }
        }
        return ground.back().y * side;
    };
    CornerHeights corners{};
    for (int corner = 0; corner < 4; ++corner) {
        corners[corner] = ground_.surface == TerrainSurface::Smooth
                              ? heightOf((corner & 1) * (side - 1), (corner >> 1) * (side - 1))
                              : heightOf(side / 2, side / 2);
    }
    return corners;
}

std::optional<GroundColumn> GroundReader::read(std::span<const Layer> layers) const {
    auto top = std::ranges::find_if(layers, [](const Layer& layer) { return layer.role >= Role::Subsoil; });
    if (top == layers.end()) {
        return std::nullopt;
    }
    // Stone over topsoil is a wall, not ground.
    if (const auto turf = std::ranges::find(top, layers.end(), Role::Topsoil, &Layer::role);
        turf != layers.end() && top->y - turf->y <= 3 * headroom) {
        top = turf;
    }
    // One block that has taken the topsoil's place, such as a patch of sand, is ground too.
    if (top->role == Role::Subsoil && top != layers.begin() && top[-1].role == Role::Built && top[-1].y == top->y + 1) {
        const ShapePtr& shape = project_.shapeOf(*top[-1].block);
        const bool alone = top - 1 == layers.begin() || top[-2].role != Role::Built || top[-2].y > top->y + 2;
        top -= alone && (!shape || (!shape->painted() && (shape->full() || top[-1].block->shape))) ? 1 : 0;
    }
    auto last = top;
    while (last + 1 != layers.end() && last[1].y == last->y - 1 && last[1].role >= Role::Subsoil &&
           (isCut(*last->block) || !isCut(*last[1].block))) {
        ++last;
    }
    const auto whole = std::find_if(top, last + 1, [](const Layer& layer) { return !isCut(*layer.block); });
    GroundColumn column{.shape = {cornersOf({top, last + 1}), whole != last + 1 ? whole->y + 1 : last->y, top->y + 1,
                                  GroundColumn::dry},
                        .floor = last->y};
    const AssetId shown = top->block->secondary != AssetId::None ? top->block->secondary : top->block->definition;
    for (auto above = top; above != layers.begin();) {
        if (--above; above->y > top->y + std::max<int>(headroom, top - above)) {
            break;
        }
        if (above->role == Role::Water && above->y == std::max(column.shape.waterLevel, column.shape.top)) {
            column.shape.waterLevel = above->y + 1;
            column.water = above->block->definition;
        }
        column.builtOn = column.builtOn || above->role != Role::Water;
    }
    if (std::ranges::count(ground_.strata, shown, &Stratum::definition) == 0 ||
        (top->role != Role::Topsoil && !column.isWet() && std::ranges::count(ground_.others, shown) > 0)) {
        column.cover = shown;
    }
    return column;
}

const GroundColumn* GroundReader::columnAt(glm::ivec2 position) {
    const glm::ivec2 chunk = position >> chunkShift;
    const auto [found, isNew] = stacks_.try_emplace({chunk.x, chunk.y});
    Stack& stack = found->second;
    if (isNew) {
        stack.columns.resize(chunkSide * chunkSide);
        for (int y = chunks_.high.y - 1; y >= chunks_.low.y; --y) {
            if (const Chunk* present = grid_.chunkAt({chunk.x, y, chunk.y})) {
                stack.chunks.emplace_back(y, present);
            }
        }
    }
    auto& column = stack.columns[Chunk::indexOf({position.x, 0, position.y})];
    if (!column) {
        column.emplace(read(layersOf(stack, position)));
    }
    return *column ? &**column : nullptr;
}

std::optional<double> GroundReader::heightAt(glm::dvec2 point) {
    const GroundColumn* column = columnAt(glm::floor(point));
    return column != nullptr ? std::optional(column->heightAt(glm::fract(point)) / project_.settings.resolution)
                             : std::nullopt;
}

Ground groundOf(const Project& project, const Level& level) {
    if (level.ground) {
        return *level.ground;
    }
    std::map<std::pair<int, int>, Box> highest;
    for (const PlacedChunk& placed : level.grid.chunks()) {
        Box& blocks = highest[{placed.position.x, placed.position.z}];
        blocks = blocks.united(placed.chunk->bounds().moved(placed.position * chunkSide));
    }
    constexpr std::size_t columnsAsked = 2000;
    GroundPoll poll(project);
    std::uint64_t roll = 1;
    for (const Box& blocks : highest | std::views::values) {
        for (std::size_t asked = 0; asked <= columnsAsked / highest.size(); ++asked) {
            roll = mixHash(roll, asked);
            poll.ask(level.grid, {blocks.low.x + static_cast<int>((roll >> 8) % blocks.size().x), blocks.high.y - 1,
                                  blocks.low.z + static_cast<int>((roll >> 32) % blocks.size().z)});
        }
    }
    return poll.outcome();
}

} // namespace vx
