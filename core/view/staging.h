#pragma once

#include "core/animation/keys.h"
#include "core/model/picking.h"
#include "core/model/scene.h"

#include <map>

namespace vx {

/// How an editor sets a scene out, beyond what the project says.
struct Staging {
    /// The part that is being edited in place. All else is dimmed.
    InstancePath focus;
    /// In the cells of that part, or else of the asset: only these are shown, of every part.
    std::optional<Box> cutAway;
    /// See sceneOf().
    std::optional<double> clock;
    /// Onion skins: the asset at the end of `ghostPath` at these moments, the earlier one first.
    std::vector<Playhead> ghosts;
    InstancePath ghostPath;
    /// The moment that lies between them.
    double now = 0;

    bool operator==(const Staging&) const = default;
};

/// Where a path leads.
struct PathEnd {
    /// The object of its last instance, or for an empty path the asset. None if it leads nowhere.
    AssetId asset = AssetId::None;
    /// From that one's grid to the asset.
    glm::dmat4 transform{1};
};
PathEnd followPath(const Project& project, AssetId asset, std::span<const AssetId> path);

/// The cut-away in the cells of the asset's own grid. Nullopt where it lies at an angle to them.
std::optional<Box> cutOfOwnGrid(const Project& project, AssetId asset, const Staging& staging);

/// Like pick(), through what the cut-away leaves.
std::optional<PickHit> pickStaged(const Project& project, AssetId asset, const Staging& staging, const Ray& ray,
                                  const InstanceFilter& accepts = {});

/// Makes the scenes of a view. It keeps what a cut-away leaves of each object, for as long as that stays the same.
class Stager {
public:
    /// The scene's own grid is whole: see cutOfOwnGrid().
    Scene stage(const Project& project, AssetId asset, const Staging& staging);

private:
    /// Cells count as kept where dot(plane, centre) is at most 0.
    using PieceKey = std::pair<AssetId, std::array<std::int64_t, 4>>;
    struct Piece {
        Grid whole;
        Grid kept;
        int number = 0;
    };

    void cut(const Project& project, Scene& scene, const glm::dvec4& plane);

    std::map<PieceKey, Piece> pieces_;
    int lastNumber_ = 0;
};

} // namespace vx
