#pragma once

#include "core/model/level.h"
#include "core/voxel/ray_walk.h"

namespace vx {

enum class GizmoMode : std::uint8_t { Move, Rotate, Scale };

/// The first three are the axes, by their numbers. A plane is named by its normal; Uniform scales all axes.
enum class GizmoHandle : std::uint8_t { X, Y, Z, PlaneX, PlaneY, PlaneZ, Uniform };

/// Steps of a drag. 0 turns one off.
struct Snapping {
    /// In blocks.
    double distance = 0;
    double degrees = 0;
    double factor = 0;
};

struct GizmoLine {
    GizmoHandle handle = GizmoHandle::X;
    glm::dvec3 from{0};
    glm::dvec3 to{0};
};

/// The handles that move, turn or scale instances. Lengths are in blocks.
struct Gizmo {
    GizmoMode mode = GizmoMode::Move;
    glm::dvec3 center{0};
    /// The length of an arm.
    double size = 1;
    /// The directions of the arms. Scaling follows an instance's own axes.
    glm::dmat3 axes{1};
    /// A ring that is seen edge-on lies right along a limb, and would take the drags that are meant for that.
    bool edgeOnRings = true;

    std::vector<GizmoLine> lines() const;
    /// The handle that a ray passes nearest, if it comes near any.
    std::optional<GizmoHandle> pick(const Ray& ray) const;
};

/// One drag of a handle. A ray that says nothing, such as one along the arm, leaves the drag as it was.
class GizmoDrag {
public:
    GizmoDrag(const Gizmo& gizmo, GizmoHandle handle, const Ray& start);

    void moveTo(const Ray& ray, const Snapping& snapping);
    /// Does to the pose of an instance, as it was at the start, what the drag has done so far.
    void apply(Pose& instance) const;

    GizmoHandle handle() const { return handle_; }
    glm::dvec3 offset() const { return offset_; }
    double degrees() const { return degrees_; }
    double factor() const { return factor_; }

private:
    int axis() const { return static_cast<int>(handle_) % 3; }
    /// Where a ray meets the handle's line or plane, from the centre.
    std::optional<glm::dvec3> pointOn(const Ray& ray) const;

    Gizmo gizmo_;
    GizmoHandle handle_;
    glm::dvec3 view_;
    std::optional<glm::dvec3> start_;
    glm::dvec3 offset_{0};
    double degrees_ = 0;
    double factor_ = 1;
};

/// The nearest multiple of `step`; for a step of 0, the value to six decimals.
double snapped(double value, double step);

} // namespace vx
