#pragma once

#include "core/terrain/ground_reader.h"
#include "core/terrain/riders.h"
#include "core/voxel/grid_builder.h"

#include <unordered_map>
#include <unordered_set>

namespace vx {

/// Gives the ground of a level other heights, in blocks, and builds its columns again: with their strata, their kind of
/// surface and their water, and with what stands on them. It digs into no cave, and leaves the ground under buildings.
/// The time follows the columns that change.
///
/// Heights belong to nodes: the corners of blocks where the surface is smooth, and else their middles.
class Earthworks {
public:
    Earthworks(Project project, AssetId level);
    Earthworks(const Earthworks&) = delete;
    Earthworks& operator=(const Earthworks&) = delete;

    glm::dvec2 pointOf(glm::ivec2 node) const { return glm::dvec2(node) + (isSmooth() ? 0 : 0.5); }
    glm::ivec2 nodeNear(glm::dvec2 point) const { return glm::round(point - pointOf({0, 0})); }
    /// The nearest height that the surface can have.
    double rounded(double height) const;

    /// Both are nullopt where there is no ground.
    std::optional<double> heightAt(glm::ivec2 node);
    std::optional<double> firstHeightAt(glm::ivec2 node);
    /// As it was before any change; null where there is no ground.
    const GroundColumn* firstColumnAt(glm::dvec2 point) { return reader_.columnAt(glm::floor(point)); }

    /// As far as what lies under and on it allows.
    void setHeight(glm::ivec2 node, double height);
    /// Gives a column a surface, with None its own, in steps that can be walked, and clears it of plants.
    void pave(glm::ivec2 column, AssetId definition);
    /// Fills a column with water wherever its ground is below `level`.
    void flood(glm::ivec2 column, AssetId water, int level);

    /// With all changes so far; more may follow.
    const Project& build();

private:
    struct Node {
        double first = 0;
        double height = 0;
        /// Found when it is first changed.
        std::optional<std::pair<double, double>> range;
    };
    struct Work {
        std::optional<AssetId> paving;
        AssetId water = AssetId::None;
        int waterLevel = GroundColumn::dry;
        /// The blocks that were written for it.
        int low = 0;
        int high = 0;
        /// As it was last built.
        std::optional<GroundColumn> built;
    };
    struct FloorHash {
        std::size_t operator()(glm::ivec2 at) const { return PositionHash{}({at.x, 0, at.y}); }
    };

    bool isSmooth() const { return ground_.surface == TerrainSurface::Smooth; }
    /// Calls `visit` with the position of each column that a node belongs to.
    template <class Visit>
    void forEachColumnOf(glm::ivec2 node, const Visit& visit) const;
    Node* nodeAt(glm::ivec2 node);
    std::pair<double, double> rangeOf(glm::ivec2 node, double first);
    /// Null where the column must stay as it is.
    Work* workOn(glm::ivec2 column);
    CornerHeights cornersOf(glm::ivec2 column, const Work& work);
    void letWaterIn();
    void rebuild(glm::ivec2 position, GridBuilder& blocks);

    Project first_;
    Project project_;
    AssetId level_;
    Grid firstGrid_;
    Ground ground_;
    GroundReader reader_;
    Strata strata_;
    Riders riders_;
    std::unordered_map<glm::ivec2, std::optional<Node>, FloorHash> nodes_;
    std::unordered_map<glm::ivec2, Work, FloorHash> works_;
    std::unordered_set<glm::ivec2, FloorHash> changed_;
};

} // namespace vx
