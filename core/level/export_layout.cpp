#include "level/export_layout.h"

#include "level/instances.h"
#include "model/measure.h"
#include "voxel/grid_builder.h"

namespace vx {
namespace {

template <class T>
using ByChunk = std::map<glm::ivec3, T, PositionLess>;

int floorDivide(int value, int by) {
    return (value >= 0 ? value : value - by + 1) / by;
}

glm::ivec3 floorDivide(glm::ivec3 value, int by) {
    return {floorDivide(value.x, by), floorDivide(value.y, by), floorDivide(value.z, by)};
}

std::string chunkName(const std::string& whole, glm::ivec3 chunk) {
    return whole + '_' + std::to_string(chunk.x) + '_' + std::to_string(chunk.y) + '_' + std::to_string(chunk.z);
}

struct PolygonCorner {
    glm::ivec3 position{0};
    glm::vec2 texturePoint{0};
};

/// Gathers polygons of another mesh, which must come part by part.
class MeshGatherer {
public:
    void add(const MeshPart& part, std::span<const PolygonCorner> corners) {
        if (&part != source_) {
            source_ = &part;
            mesh_.parts.push_back({part.material, part.normal, part.cornersPerPolygon});
        }
        for (const auto& [position, point] : corners) {
            const glm::ivec3 pointBits(std::bit_cast<int>(point.x), std::bit_cast<int>(point.y), 0);
            mesh_.parts.back().corners.push_back({placeOf(positions_, position, mesh_.positions, position),
                                                  placeOf(points_, pointBits, mesh_.texturePoints, point)});
        }
    }
    Mesh take() { return std::move(mesh_); }

private:
    using Places = std::unordered_map<glm::ivec3, std::uint32_t, PositionHash>;

    template <class T>
    static std::uint32_t placeOf(Places& places, glm::ivec3 key, std::vector<T>& values, T value) {
        const auto [place, isNew] = places.try_emplace(key, static_cast<std::uint32_t>(values.size()));
        if (isNew) {
            values.push_back(value);
        }
        return place->second;
    }

    Mesh mesh_;
    const MeshPart* source_ = nullptr;
    Places positions_;
    Places points_;
};

template <class Visit>
void forEachPolygon(const Mesh& mesh, const Visit& visit) {
    std::array<PolygonCorner, 4> corners;
    for (const MeshPart& part : mesh.parts) {
        for (std::size_t first = 0; first < part.corners.size(); first += part.cornersPerPolygon) {
            for (int index = 0; index < part.cornersPerPolygon; ++index) {
                const MeshPart::Corner& corner = part.corners[first + index];
                corners[index] = {mesh.positions[corner.position], mesh.texturePoints[corner.texturePoint]};
            }
            visit(part, std::span<const PolygonCorner>(corners.data(), part.cornersPerPolygon));
        }
    }
}

/// Cuts rectangles along the planes between chunks, which are `side` cells wide.
ByChunk<MeshGatherer> cutIntoChunks(const Mesh& mesh, int side) {
    ByChunk<MeshGatherer> pieces;
    forEachPolygon(mesh, [&](const MeshPart& part, std::span<const PolygonCorner> corners) {
        Box cells{corners[0].position, corners[0].position};
        for (const PolygonCorner& corner : corners) {
            cells = {glm::min(cells.low, corner.position), glm::max(cells.high, corner.position)};
        }
        if (part.normal < std::ssize(allDirections)) { // A face belongs to the cells behind it.
            const Direction direction = allDirections[part.normal];
            cells.low[axisOf(direction)] -= isPositive(direction) ? 1 : 0;
            cells.high[axisOf(direction)] += isPositive(direction) ? 0 : 1;
        }
        const Box chunks = Box::between(floorDivide(cells.low, side), floorDivide(cells.high - 1, side));
        if (chunks.volume() == 1 || corners.size() != 4) {
            pieces[chunks.low].add(part, corners);
            return;
        }
        chunks.forEach([&](glm::ivec3 chunk) {
            std::array<PolygonCorner, 4> cut;
            for (int index = 0; index < 4; ++index) {
                cut[index].position = glm::clamp(corners[index].position, chunk * side, (chunk + 1) * side);
                glm::dvec2 point = corners[0].texturePoint;
                for (const PolygonCorner& next : {corners[1], corners[3]}) {
                    const glm::dvec3 edge = next.position - corners[0].position;
                    point += glm::dvec2(next.texturePoint - corners[0].texturePoint) *
                             glm::dot(glm::dvec3(cut[index].position - corners[0].position), edge) /
                             glm::dot(edge, edge);
                }
                cut[index].texturePoint = point;
            }
            pieces[chunk].add(part, cut);
        });
    });
    return pieces;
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
    for (auto& [chunk, piece] : cutIntoChunks(mesh.meshes[whole.mesh], side * project.settings.resolution)) {
        const int place = nodes.empty() ? whole.mesh : static_cast<int>(mesh.meshes.size());
        (nodes.empty() ? mesh.meshes[place] : mesh.meshes.emplace_back()) = piece.take();
        nodes.push_back({chunkName(whole.name, chunk), place, whole.transform});
    }
    mesh.nodes.insert(mesh.nodes.erase(own), nodes.begin(), nodes.end());
    return mesh;
}

/// Each chunk is meshed as an object of its own, which closes it.
Result<SceneMesh> meshInClosedChunks(const Project& project, Scene scene, const MeshOptions& options, int side,
                                     const Progress& progress) {
    ByChunk<GridBuilder> pieces;
    scene.grid.forEachBlock([&](glm::ivec3 at, const Block& block) { pieces[floorDivide(at, side)].set(at, block); });
    scene.grid = {};
    // Without its asset the scene's instances are not looked up, so the chunks can be numbered after them.
    const Asset* asset = project.findAsset(std::exchange(scene.asset, AssetId::None));
    const Level* level = asset != nullptr ? project.levels.find(asset->id) : nullptr;
    const int firstChunk = level != nullptr ? static_cast<int>(level->instances->size()) : 0;
    std::vector<glm::ivec3> chunks;
    for (auto& [chunk, piece] : pieces) {
        scene.placements.push_back(
            {static_cast<int>(scene.models.size()), glm::dmat4(1), firstChunk + static_cast<int>(chunks.size())});
        scene.models.push_back({AssetId::None, piece.build()});
        chunks.push_back(chunk);
    }
    VX_TRY_ASSIGN(SceneMesh mesh, meshForExport(project, scene, options, progress));
    for (MeshNode& node : mesh.nodes) {
        if (node.instance >= firstChunk) {
            node.name = chunkName(asset != nullptr ? asset->name : "chunk", chunks[node.instance - firstChunk]);
            node.instance = -1;
        } else if (level != nullptr) {
            node.name = displayName(project, (*level->instances)[node.instance]);
        }
    }
    return mesh;
}

void splitByAlpha(SceneMesh& scene) {
    constexpr std::array endings{"_opaque", "_cutout", "_transparent"};
    std::vector<Mesh> meshes;
    std::vector<std::map<AlphaMode, int>> groups;
    for (const Mesh& mesh : scene.meshes) {
        std::map<AlphaMode, MeshGatherer> pieces;
        forEachPolygon(mesh, [&](const MeshPart& part, std::span<const PolygonCorner> corners) {
            pieces[scene.materials[part.material].alpha].add(part, corners);
        });
        groups.emplace_back();
        for (auto& [alpha, piece] : pieces) {
            groups.back()[alpha] = static_cast<int>(meshes.size());
            meshes.push_back(piece.take());
        }
    }
    std::vector<MeshNode> nodes;
    for (const MeshNode& node : scene.nodes) {
        for (const auto& [alpha, mesh] : groups[node.mesh]) {
            nodes.push_back({node.name + endings[static_cast<int>(alpha)], mesh, node.transform, node.instance});
        }
    }
    scene.meshes = std::move(meshes);
    scene.nodes = std::move(nodes);
}

Scene withPivot(const Project& project, Scene scene, PivotChoice pivot) {
    if (pivot != PivotChoice::Keep) {
        scene.origin = pivotOf(cellBounds(project, scene), pivot, project.settings.resolution);
    }
    return scene;
}

Grid physicsGrid(const Project& project, const Grid& grid, PhysicsMesh kind) {
    std::map<const Shape*, ShapePtr> unpainted;
    return grid.transformed([&](const Block& block) -> std::optional<Block> {
        const Definition* definition = project.definitions.find(block.definition);
        const bool billboard = definition != nullptr && definition->render == RenderMode::Billboard;
        const Shape* shape = billboard ? nullptr : project.shapeOf(block).get();
        if (isSolid(project, block) != (kind == PhysicsMesh::Collision) || (shape != nullptr && shape->empty())) {
            return std::nullopt;
        }
        if (kind == PhysicsMesh::PickBoxes || shape == nullptr || shape->full()) {
            return Block{};
        }
        ShapePtr& plain = unpainted[shape];
        if (!plain) {
            std::vector<CellValue> cells = shape->cells();
            for (CellValue& cell : cells) {
                cell = std::min(cell, ownMaterial);
            }
            plain = Shape::fromCells(shape->resolution(), cells);
        }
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
        for (MeshNode& node : mesh.nodes) {
            node.transform = glm::dmat4(glm::transpose(uprightTurn(layout.up))) * node.transform;
        }
    }
    return mesh;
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
