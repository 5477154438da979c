#pragma once

#include "core/model/resolved_grid.h"
#include "core/model/scene.h"
#include "core/voxel/box_tree.h"

namespace vx {

/// A place where a ray meets a visible face.
struct SurfaceHit {
    double distance = 0;
    /// With its alpha, which is never 0.
    Color color;
    FaceLook look;
    /// In the scene, of length 1, toward the ray's origin.
    glm::dvec3 normal{0};

    /// Where it lies in its own grid, for ambient occlusion. `grid` is null for a billboard.
    const ResolvedGrid* grid = nullptr;
    const ResolvedBlock* block = nullptr;
    glm::ivec3 cell{0};
    Direction face = Direction::Top;
    /// In cells.
    glm::dvec3 point{0};
};

/// The surfaces along one ray, nearest first, up to and including the first that nothing shows through.
class HitList {
public:
    std::span<const SurfaceHit> hits() const { return {hits_.data(), count_}; }
    /// Nothing beyond this distance can be seen.
    double reach() const { return reach_; }

    void clear();
    void add(const SurfaceHit& hit);

private:
    std::array<SurfaceHit, 8> hits_;
    std::size_t count_ = 0;
    double reach_ = std::numeric_limits<double>::infinity();
};

/// Follows rays through a scene by the surface rules. It needs no mesh, so its cost follows the picture, not the scene.
class SceneTracer {
public:
    /// A grid at one place in the scene.
    struct Body {
        const ResolvedGrid* grid = nullptr;
        /// Between the grid's cells and the scene's blocks.
        glm::dmat4x3 toScene{1};
        glm::dmat4x3 toCells{1};
        /// Around its filled cells.
        Box cells;
        LayerWeights weights;
        Shade shade = Shade::Plain;
    };

    /// `clip` is a box of cells of the scene's own grid, outside which nothing is drawn.
    SceneTracer(const Project& project, const Scene& scene, const std::optional<Box>& clip = {});

    const Project& project() const { return resolver_.project(); }
    /// Those that have any filled cell.
    const std::vector<Body>& bodies() const { return bodies_; }

    /// The ray is in blocks. Any thread may call this.
    void trace(const Ray& ray, HitList& hits) const;
    /// For each corner of the hit's face; see cornerOcclusion().
    std::uint32_t occlusionAt(const SurfaceHit& hit) const;

private:
    /// The first body is the scene's own grid.
    bool hasGround() const { return !bodies_.empty() && bodies_.front().grid == &grids_.front(); }
    void addBody(const ResolvedGrid& grid, const Box& cells, const glm::dmat4& transform, Shade shade,
                 const LayerWeights& weights = {});

    BlockResolver resolver_;
    std::optional<Box> clip_;
    /// The scene's own first, then its models.
    std::vector<ResolvedGrid> grids_;
    std::vector<Body> bodies_;
    /// Over all bodies but the ground, which spans the scene and would stretch every node above it.
    BoxTree placed_;
};

} // namespace vx
