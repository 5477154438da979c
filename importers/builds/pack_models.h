#pragma once

#include "core/games/block_state.h"
#include "core/json/json_value.h"
#include "importers/builds/pack_files.h"
#include "importers/cubes/cube_blocks.h"

#include <set>

namespace vx {

/// The looks that resource packs give block states.
class PackModels {
public:
    PackModels(const ImportSource& source, std::span<const std::string> paths, CubeBlocks& blocks)
        : files_(source, paths), blocks_(blocks) {}

    /// Nullopt where they cannot supply it. It has no id, and may have the name of another state that looks alike.
    std::optional<Definition> definitionOf(const BlockState& state);
    /// Of the blocks that they could not supply, and of files that are wrong.
    std::vector<std::string> warnings() const;

private:
    struct Document {
        std::string text;
        JsonIndex index;
    };
    struct Model {
        std::optional<JsonValue> elements;
        std::map<std::string, std::string> textures;
    };

    /// Nullopt where no pack has it.
    std::optional<JsonValue> json(std::string_view folder, const std::string& id);
    /// The models that its file of states applies to it.
    std::vector<JsonValue> partsOf(const BlockState& state);
    Model modelNamed(std::string id);
    /// Null where no pack has it.
    ImagePtr textureOf(const Model& model, std::string id);
    /// False where something is missing.
    bool addCubes(const JsonValue& part, Color tint, std::vector<TexturedCube>& cubes);
    std::optional<Definition> lookOf(const BlockState& state);

    PackFiles files_;
    CubeBlocks& blocks_;
    std::map<std::string, std::optional<Document>> documents_;
    std::map<std::string, ImagePtr> textures_;
    std::int64_t bytesHeld_ = 0;
    std::map<std::string, std::optional<Definition>> looks_;
    std::string lastFile_;
    std::set<std::string> lacking_;
    std::set<std::string> faults_;
};

} // namespace vx
