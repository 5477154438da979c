#pragma once

#include "model/scene.h"
#include "view/grid_meshes.h"

#include <chrono>
#include <utility>

namespace vx {

/// Keeps the meshes of a scene up to date, a slice of time at once, so that frames can be drawn in between.
///
/// A small change appears all at once when it is meshed. A large one, such as opening a level, appears nearest first.
class SceneMeshes {
public:
    /// One grid, and where its copies stand.
    struct Model {
        GridMeshes meshes;
        std::vector<glm::dmat4> transforms;
    };

    void show(const Project& project, AssetId asset, const ViewMeshOptions& options);
    /// Meshes on every core until all is done or the time is spent. True when there is something new to draw.
    bool work(glm::dvec3 eye, std::chrono::milliseconds time);
    bool settled() const { return !wanted_ && staleCount() == 0; }

    /// By the id of the level or object. The shown asset's own grid has one transform, the identity.
    const std::map<AssetId, Model>& models() const { return models_; }
    /// The state that is being meshed; show() takes effect in work().
    const Project& project() const { return resolver_->project(); }
    AssetId asset() const { return asset_; }
    const SurfaceIds& surfaceIds() const { return surfaceIds_; }
    /// Around all that is drawn, in blocks. Both are zero when there is nothing.
    const std::array<glm::dvec3, 2>& bounds() const { return bounds_; }
    /// The boxes of blocks that were meshed since the last call.
    std::vector<Box> takeRebuilt() { return std::exchange(rebuilt_, {}); }

private:
    struct Wanted {
        Project project;
        AssetId asset = AssetId::None;
        ViewMeshOptions options;
    };

    std::size_t staleCount() const;
    /// A small change is half meshed: showing it now would show gaps.
    bool midChange() const;
    void adopt(const Wanted& wanted);
    void meshSome(glm::dvec3 eye);
    void measure();

    std::optional<Wanted> wanted_;
    std::unique_ptr<BlockResolver> resolver_ = std::make_unique<BlockResolver>(Project{});
    AssetId asset_ = AssetId::None;
    SurfaceIds surfaceIds_;
    std::map<AssetId, Model> models_;
    std::array<glm::dvec3, 2> bounds_{};
    std::vector<Box> rebuilt_;
};

/// The corners of the box around a transformed box.
std::array<glm::dvec3, 2> transformedBounds(glm::dvec3 low, glm::dvec3 high, const glm::dmat4& transform);

} // namespace vx
