#pragma once

#include "core/model/project.h"

namespace vx {

struct CubeFace {
    /// Null for a face that is clear.
    ImagePtr image;
    /// The points of the image, from 0 to 1, at the face's top left and bottom right.
    glm::dvec4 area{0, 0, 1, 1};
    /// Quarter turns of the image, clockwise.
    int turns = 0;
    Color tint;
};

/// A textured box, as Minecraft's and Blockbench's models are made of. Lengths are in blocks.
struct TexturedCube {
    glm::dvec3 low{0};
    glm::dvec3 high{1};
    /// By Direction. One that is absent looks like another.
    std::array<std::optional<CubeFace>, 6> faces;
    glm::dmat4 toBlock{1};
    /// Its images stay square to the block however it is turned.
    bool locksImages = false;

    /// The part of a block's image that lies over one of its faces.
    glm::dvec4 areaUnder(Direction face) const;
};

/// By Direction, as both programs name faces.
inline constexpr std::array<std::string_view, 6> cubeFaceNames{"east", "west", "up", "down", "south", "north"};

/// Makes definitions that look as some cubes do, and gathers their images in sheets.
class CubeBlocks {
public:
    /// `name` is for the palette and the sheets.
    CubeBlocks(Project& project, std::string name);

    /// Of what lies within the block at the origin. Nullopt where that is nothing. It has no id yet.
    std::optional<Definition> definitionOf(const std::string& name, std::span<const TexturedCube> cubes);
    Definition plantOf(const std::string& name, const CubeFace& face);
    /// For shapes with style().
    CellValue valueOf(const PaletteColor& color);
    ShapeStyle style() const { return {.palette = palette_.id}; }

    /// Adds the palette, the profiles and the sheets to the project. The sheets are paint that no file has yet.
    void finish();

private:
    struct Tile {
        Image image;
        int sheet = 0;
        glm::ivec2 corner{0};
    };

    int tileOf(const Image& image);
    AssetId profileOf(const std::string& name, std::span<const Image> faces);

    Project& project_;
    Palette palette_;
    std::map<std::tuple<Color, Route, Finish>, CellValue> values_;
    std::vector<Tile> tiles_;
    std::unordered_multimap<std::uint64_t, int> tilesByHash_;
    /// Where the next tile goes in the last sheet, and the heights of all.
    glm::ivec2 cursor_{0};
    std::vector<int> heights_{0};
    std::map<std::vector<int>, Profile> profiles_;
    UniqueNames profileNames_;
};

} // namespace vx
