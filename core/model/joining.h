#pragma once

#include "core/base/fields.h"
#include "core/voxel/asset_id.h"

#include <glm/vec3.hpp>

#include <array>

namespace vx {

/// What a rule asks of one place beside a block.
enum class Neighbour : std::uint8_t { Any, Joined, Apart, Solid, Open };

/// The 3 x 3 x 3 places around a block: x fastest, then z, then y. The middle one is always Any.
using NeighbourPattern = std::array<Neighbour, 27>;

inline int placeInPattern(glm::ivec3 offset) {
    return 13 + offset.x + 3 * offset.z + 9 * offset.y;
}
inline glm::ivec3 offsetInPattern(int place) {
    return {place % 3 - 1, place / 9 - 1, place / 3 % 3 - 1};
}

/// What a block becomes.
struct JoinPiece {
    static constexpr double heaviest = 1000;

    /// A named shape; None for the definition's own.
    AssetId shape = AssetId::None;
    /// Another definition whose textures it shows.
    AssetId look = AssetId::None;
    /// Added to the turn at which the rule fits.
    int turn = 0;
    /// How often it is chosen, against the rule's other pieces.
    double weight = 1;
    Fields unknown;

    bool operator==(const JoinPiece&) const = default;
};

struct JoinRule {
    NeighbourPattern pattern{};
    /// It is also tried in the other three quarter turns, and mirrored along x.
    bool turns = true;
    bool mirrors = false;
    /// Never empty. One is chosen by the block's position.
    std::vector<JoinPiece> pieces = std::vector<JoinPiece>(1);
    Fields unknown;

    bool operator==(const JoinRule&) const = default;
};

/// How the blocks of a definition choose their shape, turn and textures. The first rule that fits decides.
struct Joining {
    static constexpr int mostRules = 1024;

    std::vector<JoinRule> rules;
    /// Blocks join their own definition, and any other with the same group unless that is empty.
    std::string group;
    /// They also join any whole, solid block.
    bool joinsSolid = false;
    Fields unknown;

    bool operator==(const Joining&) const = default;
};

} // namespace vx
