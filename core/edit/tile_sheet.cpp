#include "core/edit/tile_sheet.h"

#include "core/edit/profile_edits.h"

namespace vx {

glm::ivec2 TileGrid::count(const Image& sheet) const {
    return glm::max(glm::ivec2(sheet.width, sheet.height) - margin + padding, 0) / (tileSize + padding);
}

PixelRect TileGrid::rectOf(glm::ivec2 tile) const {
    const glm::ivec2 corner = margin + tile * (tileSize + padding);
    return {corner.x, corner.y, tileSize.x, tileSize.y};
}

std::optional<glm::ivec2> TileGrid::tileAt(const Image& sheet, glm::ivec2 pixel) const {
    const glm::ivec2 inside = pixel - margin;
    const glm::ivec2 tile = inside / (tileSize + padding);
    for (int axis = 0; axis < 2; ++axis) {
        if (inside[axis] < 0 || tile[axis] >= count(sheet)[axis] ||
            inside[axis] % (tileSize[axis] + padding) >= tileSize[axis]) {
            return std::nullopt;
        }
    }
    return tile;
}

std::span<const FaceSlot> facesForTiles(std::size_t count) {
    using enum FaceSlot;
    static constexpr std::array three{Top, Side, Bottom};
    static constexpr std::array six{Top, Bottom, Forward, Right, Back, Left};
    if (count == six.size()) {
        return six;
    }
    return count == three.size() ? std::span<const FaceSlot>(three) : std::span(three).subspan(1, 1);
}

RenderMode likelyRenderMode(const Texture& tile) {
    const int width = tile.rect.width;
    int holes = 0;
    int seeThrough = 0;
    for (int y = 0; y < tile.rect.height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int alpha = tile.texel(x, y).a;
            holes += alpha < 16 ? 1 : 0;
            seeThrough += alpha >= 16 && alpha < 240 ? 1 : 0;
        }
    }
    if (seeThrough > holes) {
        return RenderMode::Transparent;
    }
    const bool mostlyClear = 2 * holes > width * tile.rect.height;
    if (mostlyClear && tile.texel(0, 0).a < 16 && tile.texel(width - 1, 0).a < 16) {
        return RenderMode::Billboard;
    }
    return holes > 0 ? RenderMode::Cutout : RenderMode::Opaque;
}

std::optional<NameProblem> tileBlockNameProblem(const Project& project, std::span<const TileBlock> blocks,
                                                std::size_t index) {
    const auto earlier = blocks.first(index);
    const auto problem = nameProblem(project, AssetKind::Definition, blocks[index].name);
    if (!problem && std::ranges::find(earlier, blocks[index].name, &TileBlock::name) != earlier.end()) {
        return NameProblem::Taken;
    }
    return problem;
}

std::vector<AssetId> addTileBlocks(Project& project, const std::string& sheetPath, const TileGrid& grid,
                                   std::span<const TileBlock> blocks) {
    std::vector<AssetId> added;
    UniqueNames profileNames = project.profiles.takenNames();
    UniqueNames definitionNames = project.definitions.takenNames();
    for (const TileBlock& block : blocks) {
        auto profile = namedAsset<Profile>(profileNames.claim(block.name));
        const auto faces = facesForTiles(block.tiles.size());
        for (std::size_t index = 0; index < std::min(faces.size(), block.tiles.size()); ++index) {
            setProfileImage(profile, {faces[index]}, {sheetPath, grid.rectOf(block.tiles[index])});
        }
        auto definition = namedAsset<Definition>(definitionNames.claim(block.name));
        definition.render = block.render;
        definition.solid = block.solid;
        definition.profile = project.add(std::move(profile));
        added.push_back(project.add(std::move(definition)));
    }
    return added;
}

} // namespace vx
