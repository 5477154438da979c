#include "core/terrain/riders.h"

#include "core/edit/settling.h"
#include "core/model/block_facts.h"
#include "core/terrain/ground_reader.h"

namespace vx {

Riders::Riders(const Project& project, AssetId level) : tree_(project, level), measurer_(project) {
    for (const int place : tree_.childrenOf(-1)) {
        enlist(place);
    }
}

void Riders::enlist(int place) {
    // A group that is spread wider than this, in blocks, is a collection and not one thing.
    constexpr double widestThing = 24;
    if (tree_.isLocked(place)) {
        return;
    }
    glm::dvec3 at = tree_.parentOf(place) < 0 ? tree_[place].position : glm::dvec3(tree_.frameOf(place)[3]);
    if (tree_.isGroup(place)) {
        const std::vector<int> members = tree_.childrenOf(place);
        if (std::ranges::any_of(members, [&](int member) {
                return glm::distance(tree_[member].position, tree_[members[0]].position) > widestThing;
            })) {
            std::ranges::for_each(members, std::bind_front(&Riders::enlist, this));
            return;
        }
        at = tree_.frameOf(members[0])[3];
    }
    riders_.emplace_back(glm::floor(glm::clamp(at, -1e9, 1e9)), place);
}

std::optional<glm::dvec2> Riders::footing(int place, const Heights& ground) {
    constexpr double deepestSunk = 1.1;
    constexpr double highestHover = 0.3;
    const Bounds body = measurer_.boundsOf(tree_, place);
    const glm::dvec2 foot(body.center().x, body.center().z);
    const std::optional<double> height = glm::length(foot) < 1e9 ? ground(foot) : std::nullopt;
    return height && body.low.y >= *height - deepestSunk && body.low.y <= *height + highestHover ? std::optional(foot)
                                                                                                 : std::nullopt;
}

void Riders::carry(const Box& area, const Heights& before, const Heights& after,
                   Shared<std::vector<Instance>>& instances) {
    // A foot may lie some way from its pivot.
    const Box reach = area.grown(2 * chunkSide);
    bool changed = false;
    for (const auto& [block, place] : riders_) {
        changed |= reach.contains({block.x, reach.low.y, block.z}) && carry(place, before, after);
    }
    if (!changed) {
        return;
    }
    std::swap(instances, spare_ ? *spare_ : spare_.emplace(instances));
    std::vector<Instance>& list = instances.toChange();
    for (const auto& [place, position] : moved_) {
        list[place].position = position;
    }
}

bool Riders::carry(int place, const Heights& before, const Heights& after) {
    if (tree_.isGroup(place)) {
        const std::vector<int> members = tree_.childrenOf(place);
        if (std::ranges::all_of(members, [&](int member) { return footing(member, before).has_value(); })) {
            return std::ranges::count_if(members, [&](int member) { return carry(member, before, after); }) > 0;
        }
    }
    const std::optional<glm::dvec2> foot = tree_.isLocked(place) ? std::nullopt : footing(place, before);
    const std::optional<double> height = foot ? after(*foot) : std::nullopt;
    const glm::dmat3 parent(tree_.parentOf(place) < 0 ? glm::dmat4(1) : tree_.frameOf(tree_.parentOf(place)));
    if (!height || glm::determinant(parent) == 0) {
        return false;
    }
    const double rise = *height - *before(*foot);
    const glm::dvec3 rest = tree_[place].position;
    const glm::dvec3 position =
        rise == 0 ? rest : Pose{rest + glm::inverse(parent) * glm::dvec3(0, rise, 0)}.tidied().position;
    return (rise != 0 || moved_.contains(place)) &&
           std::exchange(moved_.try_emplace(place, rest).first->second, position) != position;
}

void transplant(const Project& project, const Grid& grid, glm::ivec3 from, GridBuilder& target, glm::ivec3 to) {
    const auto drop = static_cast<std::uint8_t>(dropOver(project, target.blockAt(to - glm::ivec3(0, 1, 0))));
    for (; grid.blockAt(from) != nullptr && isBillboard(project, *grid.blockAt(from)) && target.blockAt(to) == nullptr;
         ++from.y, ++to.y) {
        Block plant = *grid.blockAt(from);
        plant.drop = drop;
        target.set(to, plant);
    }
}

void standOnNewGround(const Project& before, Project& after, AssetId level, const Box& box) {
    const Level* old = before.levels.find(level);
    if (old == nullptr) {
        return;
    }
    const Project generated = after;
    const Level& now = *generated.levels.find(level);
    const Ground formerGround = groundOf(before, *old);
    const Box reach{box.low, box.high + glm::ivec3(0, 1, 0)};
    std::vector<glm::ivec3> plants;
    for (const PlacedChunk& placed : old->grid.chunks()) {
        if (std::ranges::any_of(placed.chunk->key(), [&](const Block& block) { return isBillboard(before, block); })) {
            placed.chunk->bounds().moved(placed.position * chunkSide).intersected(reach).forEach([&](glm::ivec3 at) {
                if (const Block* block = placed.chunk->at(at); block != nullptr && isBillboard(before, *block)) {
                    plants.push_back(at);
                }
            });
        }
    }
    GroundReader was(before, old->grid, formerGround);
    GroundReader is(generated, now.grid, groundOf(generated, now));
    GridBuilder blocks(now.grid);
    for (const glm::ivec3 at : plants) {
        const GroundColumn* from = was.columnAt({at.x, at.z});
        const GroundColumn* to = from != nullptr && from->shape.top == at.y ? is.columnAt({at.x, at.z}) : nullptr;
        if (to == nullptr) {
            continue;
        }
        for (glm::ivec3 left(at.x, box.high.y, at.z);
             at.y == box.high.y && blocks.blockAt(left) != nullptr && isBillboard(generated, *blocks.blockAt(left));
             ++left.y) {
            blocks.erase(left);
        }
        transplant(generated, old->grid, at, blocks, {at.x, to->shape.top, at.z});
    }
    const auto inBox = [&](glm::dvec2 point) {
        return box.contains({std::floor(point.x), box.low.y, std::floor(point.y)});
    };
    after.levels.update(level, [&](Level& changed) {
        changed.grid = blocks.build();
        Riders(generated, level)
            .carry(
                box,
                [&](glm::dvec2 point) {
                    return inBox(point) ? std::optional(was.heightAt(point).value_or(0)) : std::nullopt;
                },
                [&](glm::dvec2 point) { return is.heightAt(point); }, changed.instances);
    });
}

} // namespace vx
