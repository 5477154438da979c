#pragma once

#include "core/placement/instances.h"
#include "core/voxel/grid_builder.h"

namespace vx {

/// Takes the instances that stand on the ground up and down with it. The project must outlive it.
class Riders {
public:
    /// The height of the ground at a point, in blocks. Nullopt where there is none.
    using Heights = std::function<std::optional<double>(glm::dvec2)>;

    Riders(const Project& project, AssetId level);

    /// Those over a box of blocks, whatever its height. `instances` is the level's list as the last call left it.
    void carry(const Box& area, const Heights& before, const Heights& after, Shared<std::vector<Instance>>& instances);

private:
    void enlist(int place);
    /// Whether it has moved since the last time.
    bool carry(int place, const Heights& before, const Heights& after);
    /// The point of the floor that it stands over, if it stands on the ground.
    std::optional<glm::dvec2> footing(int place, const Heights& ground);

    InstanceTree tree_;
    InstanceMeasurer measurer_;
    /// Each moves by itself, or is a small group. With the block that its pivot is in.
    std::vector<std::pair<glm::ivec3, int>> riders_;
    /// By place: the position of each that has ever moved.
    std::map<int, glm::dvec3> moved_;
    /// The list before the last. Once nothing else shows it, it is changed again, which saves a copy for each dab.
    std::optional<Shared<std::vector<Instance>>> spare_;
};

/// Puts the plants that grow from `from` in a grid onto what lies under `to`, as far as there is room.
void transplant(const Project& project, const Grid& grid, glm::ivec3 from, GridBuilder& target, glm::ivec3 to);

/// After terrain has replaced a box of a level: the plants and instances that stood on the ground, or on the plane y =
/// 0 where it had none, stand on the new ground.
void standOnNewGround(const Project& before, Project& after, AssetId level, const Box& box);

} // namespace vx
