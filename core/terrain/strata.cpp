#include "core/terrain/strata.h"

#include "core/edit/part_blocks.h"

namespace vx {

Strata::Strata(const Project& project, const Ground& ground)
    : project_(project), surface_(ground.surface), resolution_(project.settings.resolution) {
    for (const Stratum& stratum : ground.strata.empty() ? std::vector<Stratum>(1) : ground.strata) {
        byDepth_.insert(byDepth_.end(), std::clamp(stratum.depth, 1, Ground::deepestStratum),
                        static_cast<int>(whole_.size()));
        whole_.push_back({.definition = stratum.definition});
    }
    topsoilDepth_ = whole_.size() > 1 ? ground.strata[0].depth : 0;
    hasLayered_ = surface_ == TerrainSurface::Slabs && whole_.size() > 1;
    if (hasLayered_) {
        whole_.push_back({.definition = whole_[1].definition,
                          .secondary = whole_[0].definition,
                          .shape = Shape::filledWith(resolution_, ownMaterial, {.layout = Layout::Slabs})});
    }
}

TerrainColumn Strata::columnOf(const CornerHeights& corners, int waterLevel) const {
    const int shift = project_.settings.cellShift();
    const int top = (std::ranges::max(corners) + resolution_ - 1) >> shift;
    // A block holds ground or water, never both, so the ground is whole wherever water would touch it.
    return {corners, std::max(std::ranges::min(corners) >> shift, std::min(top, waterLevel)), top, waterLevel};
}

int Strata::wholeBlockAt(const TerrainColumn& column, int y) const {
    const int cover = column.top > column.full ? column.full + 1 : column.top;
    const int below = cover - 1 - y + (column.top < column.waterLevel ? topsoilDepth_ : 0);
    return below == 0 && hasLayered_ ? static_cast<int>(whole_.size()) - 1
                                     : byDepth_[std::clamp(below, 0, depth() - 1)];
}

std::optional<Block> Strata::surfaceBlock(CornerHeights corners, int y, AssetId definition) {
    for (int& corner : corners) {
        corner -= y * resolution_;
    }
    ShapePtr shape;
    {
        const std::scoped_lock lock(mutex_);
        shape = shapes_[{corners, definition}];
    }
    if (!shape) {
        shape = shapeUnder(corners, definition);
        const std::scoped_lock lock(mutex_);
        shapes_[{corners, definition}] = shape;
    }
    if (shape->empty()) {
        return std::nullopt;
    }
    return Block{.definition = definition, .shape = shape->full() ? nullptr : shape};
}

ShapePtr Strata::shapeUnder(const CornerHeights& corners, AssetId definition) const {
    std::vector<CellValue> cells(static_cast<std::size_t>(resolution_) * resolution_ * resolution_, emptyCell);
    for (int z = 0; z < resolution_; ++z) {
        for (int x = 0; x < resolution_; ++x) {
            const glm::dvec2 blend = (glm::dvec2(x, z) + 0.5) / static_cast<double>(resolution_);
            const double height = glm::mix(glm::mix<double>(corners[0], corners[1], blend.x),
                                           glm::mix<double>(corners[2], corners[3], blend.x), blend.y);
            for (int y = 0; y < resolution_ && y + 0.5 < height; ++y) {
                cells[x + resolution_ * (z + resolution_ * y)] = ownMaterial;
            }
        }
    }
    return Shape::fromCells(resolution_, cells,
                            styleWhenCutDown(project_, definition,
                                             surface_ == TerrainSurface::Smooth ? resolution_ : resolution_ / 2,
                                             surface_ == TerrainSurface::Slabs ? Layout::Default : Layout::TopCap));
}

} // namespace vx
