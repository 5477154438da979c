#pragma once

#include "core/voxel/grid_builder.h"
#include "importers/builds/pack_models.h"
#include "importers/common/read_with.h"

namespace vx {

inline constexpr Parameter resourcePackOption{
    .id = "resource-pack",
    .type = Parameter::Type::Paths,
    .title = "Resource packs",
    .help = "Textures and models for the blocks: a pack's .zip or pack.mcmeta, and the game's own .jar for what that "
            "leaves out.",
    .unit = "*.zip *.jar pack.mcmeta",
    .none = "Plain colours",
    .valueName = "PATH",
    .flagHelp =
        "For a Minecraft build: a pack or the game's archive, as a folder or a zip. Of several, the first wins."};

/// Assembles what every build becomes: a definition for each state, and one level of those blocks.
class BuildAssembler {
public:
    /// What a place holds: 0 for nothing.
    using Number = Chunk::Entry;

    BuildAssembler(const ImportSource& source, const ImportOptions& options, Game game);

    Number numberOf(const BlockState& state);
    /// The box of a region, which it holds against the limits. Its sides count from its lowest corner.
    Box claimRegion(glm::i64vec3 corner, glm::i64vec3 size);
    /// Calls `numberAt(place)` in the order of Box::forEach. Nothing erases what an earlier region put there.
    template <class NumberAt>
    void fill(const Box& box, const Progress& progress, const NumberAt& numberAt) {
        for (int y = box.low.y; y < box.high.y && !box.empty(); ++y) {
            Box{{box.low.x, y, box.low.z}, {box.high.x, y + 1, box.high.z}}.forEach(
                [&](glm::ivec3 at) { set(at, numberAt(at)); });
            progress.report(static_cast<double>(y - box.low.y) / box.size().y);
            stopIfCancelled(progress);
        }
    }
    void set(glm::ivec3 at, Number number) {
        if (number != 0) {
            (last_ != nullptr && at >> chunkShift == lastChunk_ ? last_
                                                                : entriesOf(at >> chunkShift))[Chunk::indexOf(at)] =
                number;
        }
    }
    /// `fields` is NBT. One that stands in no block is dropped.
    void addEntity(glm::ivec3 at, Bytes id, Bytes fields);
    Level& level() { return level_; }
    void warn(std::string warning) { warnings_.push_back(std::move(warning)); }

    Imported finish();

private:
    Number* entriesOf(glm::ivec3 chunk);
    Definition plainDefinitionOf(const BlockState& state);

    Game game_;
    Project project_;
    Level level_;
    CubeBlocks looks_;
    std::optional<PackModels> packs_;
    std::unordered_map<std::string, Number> numbers_;
    std::vector<Definition> definitions_;
    UniqueNames names_;
    std::int64_t volume_ = 0;
    std::unordered_map<glm::ivec3, std::vector<Number>, PositionHash> chunks_;
    glm::ivec3 lastChunk_{0};
    Number* last_ = nullptr;
    std::vector<std::pair<glm::ivec3, SharedFields>> entities_;
    std::vector<std::string> warnings_;
};

} // namespace vx
