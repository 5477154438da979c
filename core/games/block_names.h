#pragma once

#include "core/games/block_state.h"
#include "core/model/surface.h"

// What definitions and colours are called in another game. A project keeps that among the properties of its assets.

namespace vx {

/// Of a definition, its state; of a palette, the state of some colours.
inline std::string propertyFor(Game game) {
    return game == Game::Minecraft ? "minecraft" : "luanti";
}
/// Of a level: the version of Minecraft that its states are written for.
inline constexpr std::string_view dataVersionProperty = "minecraftDataVersion";
/// Of a block: its id, and its other fields as NBT in hex.
inline constexpr std::string_view blockEntityField = "blockEntity";

/// Empty where it has none.
std::string keptStateOf(const Definition& definition, Game game);

/// One row of the table that an export offers.
struct BlockNaming {
    /// A definition, or the palette of `color`.
    AssetId asset = AssetId::None;
    Color color;
    std::string state;
};

/// Gives each what the project keeps for it, or else the known block that looks most like it.
class BlockNamer {
public:
    BlockNamer(const Project& project, Game game) : resolver_(project), game_(game) {}

    BlockNaming of(const Definition& definition) const;
    /// Null for white. With `needsFamily`, it prefers a block that has slabs and stairs.
    BlockNaming of(const Palette* palette, CellValue value, bool needsFamily = false);
    /// For the definitions and the colours that an asset shows.
    std::vector<BlockNaming> allOf(AssetId asset);

private:
    BlockResolver resolver_;
    Game game_;
    std::map<AssetId, std::map<std::string, std::string>> keptColors_;
};

void keepBlockName(Project& project, Game game, const BlockNaming& naming);

} // namespace vx
