#pragma once

#include "core/model/scene.h"
#include "core/view/detail_choice.h"
#include "core/view/staging.h"

#include <chrono>
#include <utility>

namespace vx {

struct ViewBudget {
    /// Of one frame, shadows included.
    std::int64_t triangles = 2'000'000;
    std::int64_t drawCalls = 2'000;
    /// Of the meshes in use. Past this, the others are dropped, oldest first.
    std::int64_t meshBytes = std::int64_t{256} << 20;
};

/// Keeps the meshes of a scene up to date, a slice of time at once, so that frames can be drawn in between.
///
/// A small change appears all at once when it is meshed. A large level appears coarse, and sharpens nearest first.
/// Detail falls with distance, by as little as the budget allows.
class SceneMeshes {
public:
    /// What to draw of one grid.
    struct Shown {
        /// Where its copies stand. The shown asset's own grid has one, the identity.
        Shared<std::vector<glm::dmat4>> transforms;
        Shared<DetailChoice> choice;
        /// Of each copy.
        Shared<std::vector<Shade>> shades;
    };
    /// The id of the level or object, and SceneModel::piece.
    using ModelKey = std::pair<AssetId, int>;

    explicit SceneMeshes(ViewBudget budget = {}) : budget_(budget) {}

    void show(const Project& project, AssetId asset, const ViewMeshOptions& options, const Staging& staging = {});
    /// Meshes on every core until all is done or the time is spent. True when there is something new to draw.
    bool work(const Viewpoint& viewpoint, std::chrono::milliseconds time);
    bool settled() const { return !wanted_ && wishedRegions(false) == 0; }

    const std::map<ModelKey, Shown>& shown() const { return shown_; }
    /// The state that is being meshed; show() takes effect in work().
    const Project& project() const { return resolver_->project(); }
    AssetId asset() const { return asset_; }
    const SurfaceIds& surfaceIds() const { return surfaceIds_; }
    /// Around all that is drawn, in blocks. Both are zero when there is nothing.
    const std::array<glm::dvec3, 2>& bounds() const { return bounds_; }
    /// Of all meshes that are kept, drawn or not.
    std::int64_t meshBytes() const { return meshBytes_; }
    /// The boxes of blocks that were meshed in full detail since the last call.
    std::vector<Box> takeRebuilt() { return std::exchange(rebuilt_, {}); }

private:
    struct Wanted {
        Project project;
        AssetId asset = AssetId::None;
        ViewMeshOptions options;
        Staging staging;
    };
    struct Model : Shown {
        GridMeshes meshes;
        /// Of a piece.
        Grid grid;
        /// Around all of its copies.
        std::array<glm::dvec3, 2> bounds{};
        bool choiceIsStale = true;
        /// When its choice was made.
        std::uint64_t chosenAt = 0;
    };

    std::size_t wishedRegions(bool correctionsOnly) const;
    /// A small change is half meshed: showing it now would show gaps.
    bool midChange() const;
    void adopt(const Wanted& wanted);
    void placeModels(const Wanted& wanted);
    void measure(Model& model) const;
    /// Brings every stale choice up to date, and then the tolerance to the least that the budget allows.
    void chooseWithinBudget();
    /// False when the choices must be made again before it goes on.
    bool meshSome();
    void countBytes();
    void forgetUnused();

    ViewBudget budget_;
    std::optional<Wanted> wanted_;
    std::unique_ptr<BlockResolver> resolver_ = std::make_unique<BlockResolver>(Project{});
    AssetId asset_ = AssetId::None;
    Staging staging_;
    Stager stager_;
    SurfaceIds surfaceIds_;
    std::map<ModelKey, Model> models_;
    std::map<ModelKey, Shown> shown_;
    std::array<glm::dvec3, 2> bounds_{};
    std::vector<Box> rebuilt_;

    Viewpoint viewpoint_;
    /// The tolerance is the finest one times a fixed factor to the power of this: at rest, and in a hurry.
    std::array<int, 2> toleranceSteps_{};
    /// The steps below this were too fine for the budget, from this viewpoint.
    int finestStep_ = 0;
    std::uint64_t time_ = 0;
    std::int64_t meshBytes_ = 0;
    /// Something was meshed, moved or removed since shown() last changed.
    bool unpublished_ = false;
};

} // namespace vx
