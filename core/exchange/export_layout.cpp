#include "core/exchange/export_layout.h"

#include "core/mesh/mesh_pieces.h"
#include "core/model/block_facts.h"
#include "core/model/measure.h"
#include "core/placement/instances.h"
#include "core/placement/object_making.h"
#include "core/placement/rotations.h"
#include "core/voxel/grid_builder.h"
#include "core/voxel/recolor.h"

namespace vx {
namespace {

std::string chunkName(const std::string& whole, glm::ivec3 chunk) {
    return whole + '_' + std::to_string(chunk.x) + '_' + std::to_string(chunk.y) + '_' + std::to_string(chunk.z);
}

Result<SceneMesh> meshInOpenChunks(const Project& project, const Scene& scene, const MeshOptions& options, int side,
                                   const Progress& progress) {
    VX_TRY_ASSIGN(SceneMesh mesh, meshForExport(project, scene, options, progress));
    const auto own = std::ranges::find(mesh.nodes, -1, &MeshNode::instance);
    if (own == mesh.nodes.end()) {
        return mesh;
    }
    const MeshNode& whole = *own;
    std::vector<MeshNode> nodes;
    for (auto& [chunk, piece] : cutIntoPieces(mesh.meshes[whole.mesh], side * project.settings.resolution)) {
        const int place = nodes.empty() ? whole.mesh : static_cast<int>(mesh.meshes.size());
        (nodes.empty() ? mesh.meshes[place] : mesh.meshes.emplace_back()) = std::move(piece);
        nodes.push_back({chunkName(whole.name, chunk), place, whole.transform});
        nodes.back().chunk = chunk;
    }
    mesh.nodes.insert(mesh.nodes.erase(own), nodes.begin(), nodes.end());
    return mesh;
}

/// Each chunk is meshed as an object of its own, which closes it.
Result<SceneMesh> meshInClosedChunks(const Project& project, Scene scene, const MeshOptions& options, int side,
                                     const Progress& progress) {
    ByPiece<GridBuilder> pieces;
    scene.grid.forEachBlock([&](glm::ivec3 at, const Block& block) { pieces[pieceAt(at, side)].set(at, block); });
    scene.grid = {};
    const Asset* asset = project.findAsset(scene.asset);
    std::vector<glm::ivec3> chunks;
    for (auto& [chunk, piece] : pieces) {
        scene.placements.push_back(
            {static_cast<int>(scene.models.size()), glm::dmat4(1), static_cast<int>(chunks.size())});
        scene.models.push_back({AssetId::None, piece.build()});
        chunks.push_back(chunk);
    }
    VX_TRY_ASSIGN(SceneMesh mesh, meshForExport(project, scene, options, progress));
    for (MeshNode& node : mesh.nodes) {
        if (node.object == AssetId::None) {
            node.name = chunkName(asset != nullptr ? asset->name : "chunk", chunks[node.instance]);
            node.chunk = chunks[node.instance];
            node.instance = -1;
        }
    }
    return mesh;
}

Scene withPivot(const Project& project, Scene scene, PivotChoice pivot) {
    if (pivot != PivotChoice::Keep) {
        // In half cells, so that the middle of an odd size is exact.
        scene.origin = pivotOf(cellBounds(project, scene).scaled(2), pivot, 2 * project.settings.resolution);
    }
    return scene;
}

Grid physicsGrid(const Project& project, const Grid& grid, PhysicsMesh kind) {
    std::map<const Shape*, ShapePtr> unpainted;
    return grid.transformed([&](const Block& block) -> std::optional<Block> {
        const Shape* shape = occupiedShape(project, block);
        if (isSolid(project, block) != (kind == PhysicsMesh::Collision) || (shape != nullptr && shape->empty())) {
            return std::nullopt;
        }
        if (kind == PhysicsMesh::PickBoxes || shape == nullptr || shape->full()) {
            return Block{};
        }
        ShapePtr& plain = unpainted[shape];
        plain = plain ? plain : unpaintedShape(*shape);
        return Block{.turn = block.turn, .shape = plain};
    });
}

} // namespace

Result<SceneMesh> meshWithLayout(const Project& project, const Scene& scene, const MeshOptions& options,
                                 const MeshLayout& layout, const Progress& progress) {
    const Scene placed = withPivot(project, scene, layout.pivot);
    VX_TRY_ASSIGN(SceneMesh mesh, layout.chunkSize <= 0 ? meshForExport(project, placed, options, progress)
                                  : options.watertight
                                      ? meshInClosedChunks(project, placed, options, layout.chunkSize, progress)
                                      : meshInOpenChunks(project, placed, options, layout.chunkSize, progress));
    if (layout.alphaGroups) {
        splitByAlpha(mesh);
    }
    if (layout.up != UpAxis::Y) {
        const glm::dmat4 turn(glm::transpose(uprightTurn(layout.up)));
        mesh.fromScene = turn * mesh.fromScene;
        for (MeshNode& node : mesh.nodes) {
            node.transform = turn * node.transform;
        }
    }
    return mesh;
}

Grid solidPartOf(const Project& project, const Grid& grid) {
    return physicsGrid(project, grid, PhysicsMesh::Collision);
}

Result<SceneMesh> physicsMesh(const Project& project, const Scene& scene, PhysicsMesh kind, const MeshOptions& options,
                              const MeshLayout& layout, const Progress& progress) {
    Scene plain = withPivot(project, scene, layout.pivot);
    plain.grid = physicsGrid(project, plain.grid, kind);
    for (SceneModel& model : plain.models) {
        model.grid = physicsGrid(project, model.grid, kind);
    }
    std::erase_if(plain.placements, [&](const Placement& placed) { return plain.models[placed.model].grid.empty(); });
    if (plain.grid.empty() && plain.placements.empty()) {
        return SceneMesh{};
    }
    return meshWithLayout(project, plain, {.watertight = options.watertight},
                          {.up = layout.up, .chunkSize = layout.chunkSize}, progress);
}

} // namespace vx
