#include "core/terrain/earthworks.h"

#include "core/model/block_facts.h"

namespace vx {
namespace {

constexpr std::array<glm::ivec2, 4> sidewaysSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

} // namespace

Earthworks::Earthworks(Project project, AssetId level)
    : first_(std::move(project)), project_(first_), level_(level), firstGrid_(first_.levels.find(level)->grid),
      ground_(groundOf(first_, *first_.levels.find(level))), reader_(first_, firstGrid_, ground_),
      strata_(first_, ground_), riders_(first_, level) {}

double Earthworks::rounded(double height) const {
    const double steps = isSmooth() ? first_.settings.resolution : (ground_.surface == TerrainSurface::Blocks ? 1 : 2);
    return std::round(height * steps) / steps;
}

template <class Visit>
void Earthworks::forEachColumnOf(glm::ivec2 node, const Visit& visit) const {
    for (int corner = 0; corner < (isSmooth() ? 4 : 1); ++corner) {
        visit(node - glm::ivec2(corner & 1, corner >> 1), corner);
    }
}

Earthworks::Node* Earthworks::nodeAt(glm::ivec2 node) {
    const auto [found, isNew] = nodes_.try_emplace(node);
    if (isNew) {
        double sum = 0;
        int count = 0;
        forEachColumnOf(node, [&](glm::ivec2 position, int corner) {
            if (const GroundColumn* column = reader_.columnAt(position)) {
                sum += column->shape.corners[corner];
                ++count;
            }
        });
        if (count > 0) {
            const double height = sum / (count * first_.settings.resolution);
            found->second = Node{height, height};
        }
    }
    return found->second ? &*found->second : nullptr;
}

std::optional<double> Earthworks::heightAt(glm::ivec2 node) {
    const Node* found = nodeAt(node);
    return found != nullptr ? std::optional(found->height) : std::nullopt;
}

std::optional<double> Earthworks::firstHeightAt(glm::ivec2 node) {
    const Node* found = nodeAt(node);
    return found != nullptr ? std::optional(found->first) : std::nullopt;
}

std::pair<double, double> Earthworks::rangeOf(glm::ivec2 node, double first) {
    // The change fades out toward a building, so that it ends up neither in a shaft nor on a pillar.
    constexpr int reach = 5;
    double leeway = Ground::deepestStratum;
    for (int z = -reach; z <= reach; ++z) {
        for (int x = -reach; x <= reach; ++x) {
            if (const GroundColumn* near = reader_.columnAt(node + glm::ivec2(x, z));
                near != nullptr && near->builtOn) {
                const glm::dvec2 aside = glm::abs(glm::dvec2(node + glm::ivec2(x, z)) + 0.5 - pointOf(node));
                const double away = std::max(glm::length(aside) - 1, 0.0);
                leeway = std::min(leeway, away * (0.5 + 0.5 * away));
            }
        }
    }
    double lowest = first - leeway;
    forEachColumnOf(node, [&](glm::ivec2 position, int) {
        if (const GroundColumn* column = reader_.columnAt(position)) {
            lowest = std::max<double>(lowest, column->floor + 1);
        }
    });
    return {std::min(lowest, first), std::min<double>(first + leeway, limits::blockCoordinate - chunkSide)};
}

Earthworks::Work* Earthworks::workOn(glm::ivec2 column) {
    const GroundColumn* first = reader_.columnAt(column);
    if (first == nullptr || first->builtOn) {
        return nullptr;
    }
    changed_.insert(column);
    return &works_
                .try_emplace(column,
                             Work{{}, first->water, first->shape.waterLevel, first->shape.top, first->shape.top})
                .first->second;
}

void Earthworks::setHeight(glm::ivec2 node, double height) {
    Node* found = nodeAt(node);
    if (found == nullptr || found->height == height) {
        return;
    }
    if (!found->range) {
        found->range = rangeOf(node, found->first);
    }
    found->height = std::clamp(height, found->range->first, std::max(found->range->second, found->first));
    forEachColumnOf(node, [this](glm::ivec2 position, int) { workOn(position); });
}

void Earthworks::pave(glm::ivec2 column, AssetId definition) {
    if (Work* work = workOn(column)) {
        work->paving = definition != AssetId::None
                           ? definition
                           : reader_.columnAt(column)->cover.value_or(ground_.strata[0].definition);
        if (definition != ground_.strata[0].definition && definition != AssetId::None &&
            std::ranges::count(ground_.others, definition) == 0) {
            ground_.others.push_back(definition);
        }
    }
}

void Earthworks::flood(glm::ivec2 column, AssetId water, int level) {
    if (Work* work = workOn(column)) {
        work->water = water;
        work->waterLevel = std::max(work->waterLevel, level);
    }
}

CornerHeights Earthworks::cornersOf(glm::ivec2 column, const Work& work) {
    CornerHeights corners = reader_.columnAt(column)->shape.corners;
    for (int corner = 0; corner < 4; ++corner) {
        const Node& node = *nodeAt(isSmooth() ? column + glm::ivec2(corner & 1, corner >> 1) : column);
        const double height = work.paving && !isSmooth() ? std::round(2 * node.height) / 2 : rounded(node.height);
        // Ground that is between steps, as after a blast, stays so until it is moved by a step.
        if (node.height != node.first && (isSmooth() || work.paving || height != rounded(node.first))) {
            corners[corner] = static_cast<int>(std::lround(height * first_.settings.resolution));
        }
    }
    return corners;
}

void Earthworks::letWaterIn() {
    const auto topOf = [&](glm::ivec2 position) {
        return strata_.columnOf(cornersOf(position, works_.at(position)), GroundColumn::dry);
    };
    for (std::vector<glm::ivec2> open(changed_.begin(), changed_.end()); !open.empty();) {
        const glm::ivec2 position = open.back();
        open.pop_back();
        Work& work = works_.at(position);
        for (const glm::ivec2 step : sidewaysSteps) {
            const auto near = works_.find(position + step);
            const GroundColumn* first = reader_.columnAt(position + step);
            const int level = near != works_.end() ? near->second.waterLevel
                                                   : (first != nullptr ? first->shape.waterLevel : GroundColumn::dry);
            if (work.waterLevel == GroundColumn::dry && level > topOf(position).full &&
                level > (near != works_.end() ? topOf(position + step).top : first->shape.top)) {
                work.waterLevel = level;
                work.water = near != works_.end() ? near->second.water : first->water;
                changed_.insert(position);
            }
        }
        for (const glm::ivec2 step : sidewaysSteps) {
            const auto near = works_.find(position + step);
            if (near != works_.end() && near->second.waterLevel == GroundColumn::dry &&
                work.waterLevel > std::max(topOf(position).top, topOf(position + step).full)) {
                open.push_back(position + step);
            }
        }
    }
}

void Earthworks::rebuild(glm::ivec2 position, GridBuilder& blocks) {
    const GroundColumn& first = *reader_.columnAt(position);
    Work& work = works_.at(position);
    const auto at = [&](int y) { return glm::ivec3(position.x, y, position.y); };
    const auto put = [&](int y, const Block* block) {
        block != nullptr ? blocks.set(at(y), *block) : blocks.erase(at(y));
    };
    for (int y = work.low; y < work.high; ++y) {
        put(y, firstGrid_.blockAt(at(y)));
    }
    const TerrainColumn column = strata_.columnOf(cornersOf(position, work), work.waterLevel);
    if (column.corners == first.shape.corners && !work.paving &&
        std::max(column.waterLevel, column.top) == std::max(first.shape.waterLevel, first.shape.top)) {
        work.built.reset();
        work.high = work.low;
        return;
    }
    int plants = 0;
    while (firstGrid_.blockAt(at(first.shape.top + plants)) != nullptr &&
           isBillboard(first_, *firstGrid_.blockAt(at(first.shape.top + plants)))) {
        ++plants;
    }
    const std::optional<AssetId> cover = work.paving ? work.paving : first.cover;
    work.low = std::max(first.floor, std::min(first.shape.full, column.full) - strata_.depth());
    work.high = std::max({first.shape.top + plants, column.top + plants, column.waterLevel});
    const Block water{.definition = work.water};
    for (int y = work.low; y < work.high; ++y) {
        const Block* old = firstGrid_.blockAt(at(y));
        if (y >= std::max(first.shape.top + plants, first.shape.waterLevel) && old != nullptr &&
            !isBillboard(first_, *old)) {
            continue; // A bridge or a branch, high above.
        }
        if (y >= column.top) {
            put(y, y < column.waterLevel ? &water : nullptr);
        } else if (y >= column.full) {
            const auto block =
                strata_.surfaceBlock(column.corners, y, cover.value_or(strata_.wholeBlocks()[0].definition));
            put(y, block ? &*block : nullptr);
        } else if (cover && (y == column.top - 1 || (isSmooth() && y == column.full - 1))) {
            blocks.set(at(y), {.definition = *cover});
        } else {
            put(y, &strata_.wholeBlocks()[strata_.wholeBlockAt(column, y)]);
        }
    }
    work.built = GroundColumn{column};
    for (int& corner : work.built->shape.corners) {
        corner = std::max(corner, column.full * first_.settings.resolution);
    }
    int top = column.top;
    while (top > work.low && blocks.blockAt(at(top - 1)) == nullptr) {
        --top;
    }
    if (!work.paving) {
        transplant(first_, firstGrid_, at(first.shape.top), blocks, at(top));
    }
}

const Project& Earthworks::build() {
    if (changed_.empty()) {
        return project_;
    }
    letWaterIn();
    project_.levels.update(level_, [&](Level& level) {
        GridBuilder blocks(level.grid);
        Box area;
        for (const glm::ivec2 position : changed_) {
            rebuild(position, blocks);
            area = area.united(Box::around({position.x, 0, position.y}));
        }
        level.grid = blocks.build();
        const auto firstHeight = [&](glm::dvec2 point) {
            return works_.contains(glm::floor(point)) ? reader_.heightAt(point) : std::nullopt;
        };
        const auto newHeight = [&](glm::dvec2 point) {
            const std::optional<GroundColumn>& built = works_.at(glm::floor(point)).built;
            return built ? built->heightAt(glm::fract(point)) / first_.settings.resolution : reader_.heightAt(point);
        };
        riders_.carry(area, firstHeight, newHeight, level.instances);
        level.ground = level.grid.sameAs(firstGrid_) ? level.ground : ground_;
    });
    changed_.clear();
    return project_;
}

} // namespace vx
