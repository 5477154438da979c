#pragma once

#include "core/engine/engine_options.h"
#include "exporters/mesh/gltf_materials.h"
#include "exporters/mesh/gltf_tree.h"

namespace vx {

/// Gives a glTF tree the names and the added nodes by which one engine knows collision, triggers and levels of detail.
/// docs/engines.md lists them.
class GltfConventions {
public:
    /// Holds what the three.js module needs.
    static constexpr std::string_view extension = "VOXCHISEL_level";

    GltfConventions(const ExportJob& job, const SceneMesh& scene, const MeshPlacement& placement, GltfTree& tree);

    Engine engine() const { return engine_; }
    /// Both by the place in SceneMesh::meshes. The asset is null for a mesh that is not one's own.
    const std::string& nameOf(int mesh) const { return meshNames_[mesh]; }
    const Asset* assetOf(int mesh) const { return meshAssets_[mesh]; }

    /// Adds the fields that tell a script of markers, plants and light to the object being written.
    void describe(JsonWriter& json) const;
    /// The same, and all else that belongs in the extension. `numberOf` gives a mesh's number in the file.
    void describeForThree(JsonWriter& json, const std::function<int(int)>& numberOf, GltfMaterials& materials) const;

private:
    void nameMeshes();
    void addForGodot();
    void addForUnity(int node);
    void addForUnreal(int node);
    /// A child that shows a mesh.
    int addAide(int node, int mesh, std::string name);
    void addTrigger(int node);
    /// Of the mesh that a node was made for.
    const MeshAides& aidesOf(int node) const;
    void describeMarker(JsonWriter& json, int node) const;

    const ExportJob& job_;
    const SceneMesh& scene_;
    const MeshPlacement& placement_;
    GltfTree& tree_;
    Engine engine_;
    std::vector<std::string> meshNames_;
    std::vector<const Asset*> meshAssets_;
    /// Nodes: markers and whatever else carries a meaning, and those that show plants.
    std::vector<int> markers_;
    std::vector<int> plants_;
    std::set<int> meshesWithBoxes_;
};

} // namespace vx
