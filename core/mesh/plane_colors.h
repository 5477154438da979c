#pragma once

#include "core/material/blend.h"
#include "core/mesh/chart.h"
#include "core/mesh/face_tiles.h"

namespace vx {

/// Reads the colours of the faces of one group in one plane.
class PlaneColors {
public:
    /// The tiles are in the order of FacePlane::tilesByGroup().
    PlaneColors(const Project& project, const LayerWeights& weights, const FacePlane& plane,
                std::span<const FaceTile> tiles, int density);

    /// Fills `texels`, which has `density` of them along each cell, in rows. Those over no face are left as they are.
    /// With `relief`, a second plane follows that many texels later, with a layered material's FaceLook::relief.
    void read(const PlaneRect& cells, Texel* texels, std::size_t relief = 0);
    /// A quick answer for most small rectangles of faces: their texel, if they lie in one tile and have one plain look.
    const Texel* quickTexel(const PlaneRect& cells);

private:
    struct KnownTexel {
        const Palette* palette = nullptr;
        const Definition* definition = nullptr;
        CellValue value = emptyCell;
        Texel texel;
    };

    /// The first tile at or after a position.
    const FaceTile* tileFrom(glm::ivec2 position) const;
    const Texel& plainTexel(const ResolvedBlock& block, int slot);
    void readPlain(const FaceTile& tile, const PlaneRect& cells, Texel* texels, int stride);
    void readTextured(const FaceTile& tile, const PlaneRect& cells, Texel* texels, int stride, std::size_t relief);
    /// From the axes of the face's images to those of a chart.
    Color inChart(Color relief) const;

    const Project& project_;
    BlendSampler blend_;
    Direction direction_;
    int depth_;
    std::span<const FaceTile> tiles_;
    int density_;
    int shift_;
    /// The tiles' positions, packed so that they ascend.
    std::vector<std::int64_t> keys_;
    std::array<KnownTexel, 32> known_;
};

/// Gives unused texels the colour of a used one beside them, so that filtering draws no foreign seam.
void fillUnusedTexels(std::span<Texel> texels, glm::ivec2 size);

} // namespace vx
