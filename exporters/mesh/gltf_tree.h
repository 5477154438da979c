#pragma once

#include "exporters/common/json_writer.h"
#include "exporters/mesh/mesh_placement.h"
#include "exporters/mesh/rig.h"

#include <map>

namespace vx {

/// The nodes, skin and animations of a glTF file.
class GltfTree {
public:
    struct Node {
        std::string name;
        /// In metres.
        Pose pose;
        /// Its place in SceneMesh::meshes, or -1.
        int mesh = -1;
        /// At most one of these two is set.
        const Fields* properties = nullptr;
        const Instance* instance = nullptr;
        std::vector<int> children;
        bool isMarker = false;
        /// It shows one frame of an animation, and has no size for the others.
        bool isFrame = false;
        /// Where it stands for many copies of its mesh: the places in `accessors` of their positions, rotations and
        /// scales.
        std::optional<std::array<std::size_t, 3>> copies;
    };
    /// A list of floats in the buffer.
    struct Accessor {
        std::string_view type;
        std::size_t count = 0;
        std::vector<float> values;
    };

    /// When skinned, no node has a mesh but the last, whose joints are all the others.
    GltfTree(const ExportJob& job, const SceneMesh& scene, const MeshPlacement& placement, const Rig& rig,
             bool skinned);

    /// The node that carries a mesh node of the scene, when skinned.
    int jointOf(const MeshNode& node) const { return node.instance >= 0 ? nodeOfJoint_[node.instance] : 0; }
    /// With -1 for a root.
    int addNode(Node node, int parent);
    /// Adds "skins" and "animations" to the object being written. Its accessors are counted from `first`.
    void writeMotion(JsonWriter& json, std::size_t first) const;

    std::vector<Node> nodes;
    std::vector<int> roots;
    std::vector<Accessor> accessors;

private:
    struct Sampler {
        int node = 0;
        Channel channel = Channel::Position;
        bool steps = false;
        std::size_t times = 0;
        std::size_t values = 0;
    };

    /// A joint's pose, in the file's metres and axes.
    Pose inFile(Pose pose, bool isOutermost) const;
    void addMeshes(const ExportJob& job, const SceneMesh& scene, const Rig& rig, bool ownGrid);
    void addCopies(const SceneMesh& scene);
    void addSkin(const std::string& name, const Rig& rig);
    void addClip(const Rig::Clip& clip, const Rig& rig);
    std::size_t accessorOf(std::string_view type, std::size_t count, std::vector<float> values);

    const MeshPlacement& placement_;
    /// -1 for one that is among the copies of another node.
    std::vector<int> nodeOfJoint_;
    std::optional<std::size_t> inverseBinds_;
    std::vector<std::pair<std::string, std::vector<Sampler>>> clips_;
    std::map<std::pair<std::string_view, std::vector<float>>, std::size_t> known_;
};

} // namespace vx
