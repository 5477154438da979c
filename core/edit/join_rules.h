#pragma once

#include "core/model/project.h"

namespace vx {

/// The blocks around one, by placeInPattern(). Null where there is none.
using Surroundings = std::array<const Block*, 27>;

/// The rules of one definition, with their turns and mirrors worked out. The project must outlive it.
class JoinRules {
public:
    JoinRules(const Project& project, const Definition& definition);

    /// Whether the rules could have made this block. One that was carved or given another shape is left alone.
    bool governs(const Block& block) const;
    /// What the middle block should be. Of the turns that fit, it keeps its own.
    Block choose(const Surroundings& around, glm::ivec3 position) const;
    /// Whether both make the same blocks in the same places.
    bool sameAs(const JoinRules& other) const;

private:
    struct Demand {
        glm::ivec3 offset{0};
        Neighbour wanted = Neighbour::Any;
    };
    /// A rule, or its mirror image.
    struct Variant {
        const JoinRule* rule = nullptr;
        std::vector<Demand> demands;
        /// For each piece.
        std::vector<Block> blocks;
    };

    Block blockOf(const JoinPiece& piece, bool mirrored) const;
    bool joins(const Block& other) const;

    const Project& project_;
    const Definition& definition_;
    std::vector<Variant> variants_;
};

} // namespace vx
