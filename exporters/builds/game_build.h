#pragma once

#include "core/games/block_state.h"
#include "exporters/common/export.h"

namespace vx {

inline constexpr auto blockUnitChoices =
    std::to_array<Parameter::Choice>({{"auto", "Automatic"}, {"block", "A block"}, {"cell", "A cell"}});
inline constexpr Parameter blockUnitOption{
    .id = "block-unit",
    .type = Parameter::Type::Choice,
    .title = "One block is",
    .help = "What becomes a block of a build. Automatic takes the cells of a model that has no definitions.",
    .choices = blockUnitChoices};

/// An asset as the blocks of another game.
struct GameBuild {
    struct Entity {
        glm::ivec3 at{0};
        /// May be empty.
        std::string id;
        /// NBT, with no end tag.
        std::string fields;
    };

    glm::ivec3 size{0};
    /// Air comes first.
    std::vector<BlockState> palette;
    /// In the order of Box::forEach.
    std::vector<std::uint16_t> indices;
    /// In that order too.
    std::vector<Entity> entities;

    std::size_t placeOf(glm::ivec3 at) const {
        return at.x + size.x * (at.z + static_cast<std::size_t>(size.z) * at.y);
    }
};

/// Its placed objects are baked in. Fails when it is empty or too large.
Result<GameBuild> gameBuildOf(const ExportJob& job, Game game);
/// With names of the caller's own.
Result<GameBuild> gameBuildOf(const Grid& grid, Game game, const std::function<BlockState(const Block&)>& stateOf);

/// A whole .mts file.
std::string mtsBytesOf(const GameBuild& build);

} // namespace vx
