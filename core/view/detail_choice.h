#pragma once

#include "core/view/grid_meshes.h"
#include "core/view/lens.h"

namespace vx {

/// What a choice of detail depends on.
struct Viewpoint {
    Camera camera;
    /// In pixels.
    glm::ivec2 size{1};
    /// The sun's axes, when shadows are drawn: what they draw counts toward the budget too.
    std::optional<glm::dmat3> sunAxes;
    /// While the camera moves and frames are slow: the triangles that there is time for.
    std::optional<std::int64_t> hurry;

    bool operator==(const Viewpoint&) const = default;
};

/// What the copies of one grid draw, and what should be meshed for them.
struct DetailChoice {
    struct Draw {
        std::vector<BatchPtr> batches;
        /// Places in the list of transforms.
        std::vector<std::uint32_t> copies;
        /// There are enough triangles that leaving out those that look away is worth more draw calls.
        bool bySide = false;
    };
    struct Wish {
        DetailNode* node = nullptr;
        /// How wide, in pixels, the cells are that it would replace.
        double urgency = 0;
        /// It is being drawn out of date, rather than only too coarsely.
        bool correction = false;
    };

    /// Out of view too, so that the camera can turn before the next choice.
    std::vector<Draw> draws;
    std::vector<Wish> wishes;
    /// Of one frame.
    std::int64_t triangles = 0;
    std::int64_t drawCalls = 0;
    /// Of the meshes that it draws, passes through or waits with.
    std::int64_t meshBytes = 0;
    /// A smaller tolerance could show more.
    bool coarsened = false;
};

/// Chooses for each part of each copy the coarsest mesh whose cells are at most `tolerance` pixels wide. A coarser one
/// stands in until all of its children are meshed, so that loading leaves no hole. In a hurry, a copy that is narrower
/// than the tolerance is left out. Nodes that it uses get `time`.
DetailChoice chooseDetail(const GridMeshes& meshes, std::span<const glm::dmat4> transforms, const Viewpoint& viewpoint,
                          const std::array<glm::dvec3, 2>& sceneBounds, int resolution, double tolerance,
                          std::uint64_t time);

} // namespace vx
