#include "core/mesh/export_mesh.h"

#include "core/base/numbering.h"
#include "core/base/parallel.h"
#include "core/material/blend.h"
#include "core/mesh/materials.h"
#include "core/mesh/mesh_assembly.h"
#include "core/mesh/outline.h"
#include "core/model/measure.h"

#include <glm/gtc/matrix_transform.hpp>

#include <deque>
#include <numbers>

namespace vx {
namespace {

/// For each plane's axis and depth, the corners of every plane that lie in it, in SweepOrder.
using PlanePoints = std::array<std::unordered_map<int, std::vector<glm::ivec2>>, 3>;

PlanePoints sharedCorners(const GridFaces& faces, int resolution, const Progress& progress) {
    std::vector<std::vector<glm::ivec2>> corners(faces.planes.size());
    parallelFor(
        corners.size(), [&](std::size_t plane) { corners[plane] = cornersOf(faces.planes[plane], resolution); },
        progress);
    Numbering<glm::ivec3, PositionHash> distinct;
    PlanePoints points;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const FacePlane& plane = faces.planes[index];
        points[axisOf(plane.direction)][plane.depth];
        for (const glm::ivec2 corner : corners[index]) {
            distinct.numberOf(pointInPlane(axisOf(plane.direction), plane.depth, corner.x, corner.y));
        }
    }
    std::vector<std::vector<glm::ivec2>*> lists;
    for (int axis = 0; axis < 3; ++axis) {
        for (const glm::ivec3 point : distinct.values()) {
            if (const auto plane = points[axis].find(point[axis]); plane != points[axis].end()) {
                plane->second.emplace_back(point[planeAxes(axis)[0]], point[planeAxes(axis)[1]]);
            }
        }
        for (auto& [depth, list] : points[axis]) {
            lists.push_back(&list);
        }
    }
    parallelFor(lists.size(), [&](std::size_t list) { std::ranges::sort(*lists[list], SweepOrder{}); });
    return points;
}

GridSurface surfaceOf(const BlockResolver& resolver, const Grid& grid, const LayerWeights& weights,
                      const FaceGrouper& grouper, bool watertight, const Progress& progress) {
    const Project& project = resolver.project();
    const ResolvedGrid resolved(resolver, grid);
    GridSurface surface{findFaces(resolved, project.settings.resolution, grouper, watertight, progress.part(0, 0.4))};
    GridFaces& faces = surface.faces;
    surface.cells = cellBounds(project, grid);
    faces.weights = weights;
    const PlanePoints points =
        watertight ? sharedCorners(faces, project.settings.resolution, progress.part(0.4, 0.5)) : PlanePoints{};
    surface.planes.resize(faces.planes.size());
    const auto meshPlane = [&](std::size_t index) {
        const FacePlane& plane = faces.planes[index];
        surface.planes[index] =
            watertight ? trianglesOf(project, faces, plane, points[axisOf(plane.direction)].at(plane.depth))
                       : rectanglesOf(project, faces, plane);
    };
    constexpr std::size_t fewTiles = 600; // Not worth waking a thread for.
    parallelForIf(faces.tileStore.size() > fewTiles, faces.planes.size(), meshPlane, progress.part(0.5, 1));
    // The tiles point into `resolved`, and are the bulk of the memory.
    for (FacePlane& plane : faces.planes) {
        plane.tiles = {};
    }
    faces.tileStore = std::vector<FaceTile>();
    faces.rowStore.clear();
    return surface;
}

/// The distinct charts of a scene.
class ChartCollector {
public:
    void add(GridSurface& surface) {
        for (const PlaneMesh& plane : surface.planes) {
            std::vector<std::uint32_t>& numbers = surface.chartNumbers.emplace_back();
            numbers.reserve(plane.charts.size());
            for (const PlaneMesh::LocalChart& chart : plane.charts) {
                const FaceGroup& group = surface.faces.groups[chart.group];
                numbers.push_back(charts_.numberOf({&plane.texels[chart.firstTexel], chart.size, group.alpha,
                                                    group.look.refraction, chart.hash, group.hasRelief}));
            }
        }
        surface.groupCharts.resize(surface.faces.groups.size());
        for (const PlacedBillboard& billboard : surface.faces.billboards) {
            if (const FaceGroup& group = surface.faces.groups[billboard.group]; !group.repeats()) {
                const Texel& texel = billboardTexels_.emplace_back(Texel::of(group.look, group.look.tint));
                surface.groupCharts[billboard.group] =
                    charts_.numberOf({&texel, {1, 1}, group.alpha, usualRefraction, hashValues<Texel>({&texel, 1}, 1)});
            }
        }
    }

    const std::vector<Chart>& charts() const { return charts_.values(); }

private:
    Numbering<Chart, ChartHash> charts_;
    std::deque<Texel> billboardTexels_;
};

/// `meshes` has the scene's own grid first, then its models. Empty ones are dropped.
void placeMeshes(const Project& project, const Scene& scene, std::vector<Mesh> meshes, SceneMesh& result) {
    std::vector<int> places;
    for (Mesh& mesh : meshes) {
        places.push_back(mesh.parts.empty() ? -1 : static_cast<int>(result.meshes.size()));
        if (places.back() >= 0) {
            result.meshes.push_back(std::move(mesh));
        }
    }
    const glm::dmat4 toMetres =
        glm::translate(glm::scale(glm::dmat4(1), glm::dvec3(project.settings.blockSize)), -scene.origin);
    const glm::dmat4 toBlocks = glm::scale(glm::dmat4(1), glm::dvec3(1.0 / project.settings.resolution));
    const auto nameOf = [&](AssetId id) {
        const Asset* asset = project.findAsset(id);
        return asset != nullptr ? asset->name : std::string();
    };
    if (places[0] >= 0) {
        result.nodes.push_back({nameOf(scene.asset), places[0], toMetres * toBlocks});
    }
    result.fromScene = toMetres;
    for (const Placement& placement : scene.placements) {
        if (const int mesh = places[1 + placement.model]; mesh >= 0) {
            const std::string ownName = placement.part != nullptr ? placement.part->name : std::string();
            result.nodes.push_back({ownName.empty() ? nameOf(scene.models[placement.model].object) : ownName, mesh,
                                    toMetres * placement.transform * toBlocks, placement.instance,
                                    scene.models[placement.model].object, placement.part});
        }
    }
}

} // namespace

glm::dvec3 meshNormal(int index) {
    constexpr double diagonal = 1 / std::numbers::sqrt2;
    return index < 6 ? glm::dvec3(normalOf(allDirections[index]))
                     : turnedVector(glm::dvec3(diagonal, 0, diagonal), index - 6);
}

std::size_t Mesh::triangleCount() const {
    std::size_t count = 0;
    for (const MeshPart& part : parts) {
        count += part.triangleCount();
    }
    return count;
}

std::size_t SceneMesh::triangleCount() const {
    std::size_t count = 0;
    for (const MeshNode& node : nodes) {
        count += meshes[node.mesh].triangleCount();
    }
    return count;
}

Result<SceneMesh> meshForExport(const Project& project, const Scene& scene, const MeshOptions& options,
                                const Progress& progress) {
    const BlockResolver resolver(project);
    const FaceGrouper grouper(project, options.mode);
    std::vector<GridSurface> surfaces(1 + scene.models.size());
    const double ownShare = scene.grid.empty() ? 0 : (scene.models.empty() ? 0.8 : 0.6);
    surfaces[0] =
        surfaceOf(resolver, scene.grid, scene.weights, grouper, options.watertight, progress.part(0, ownShare));
    const auto meshModel = [&](std::size_t model) {
        const LayerWeights weights = scene.models[model].object == AssetId::None ? scene.weights : LayerWeights{};
        surfaces[1 + model] = surfaceOf(resolver, scene.models[model].grid, weights, grouper, options.watertight, {});
    };
    parallelFor(scene.models.size(), meshModel, progress.part(ownShare, 0.8));
    if (progress.cancelled()) {
        return failCancelled();
    }

    ChartCollector collector;
    for (GridSurface& surface : surfaces) {
        collector.add(surface);
    }
    Atlas atlas = packAtlas(collector.charts());
    MaterialList materials(project, std::move(atlas.pages));
    for (GridSurface& surface : surfaces) {
        for (const FaceGroup& group : surface.faces.groups) {
            VX_TRY(grouper.checkImages(group.look.face));
            if (group.look.layered != nullptr) {
                for (const ProfileFace* face : facesOfLayers(project, *group.look.layered->layering)) {
                    VX_TRY(grouper.checkImages(face));
                }
            }
            surface.groupMaterials.push_back(group.repeats() ? materials.placeOf(group) : -1);
        }
    }

    std::vector<Mesh> meshes(surfaces.size());
    const auto assemble = [&](std::size_t index) {
        meshes[index] = assembleMesh(surfaces[index], collector.charts(), atlas.places, materials.materials(),
                                     project.settings.resolution, options.weldQuads || options.watertight);
    };
    assemble(0);
    parallelFor(scene.models.size(), [&](std::size_t model) { assemble(1 + model); }, progress.part(0.8, 1));
    if (progress.cancelled()) {
        return failCancelled();
    }
    SceneMesh result{.materials = std::move(materials).take(), .blockSize = project.settings.blockSize};
    placeMeshes(project, scene, std::move(meshes), result);
    if (result.nodes.empty()) {
        return fail("the model is empty, so it has no mesh");
    }
    return result;
}

} // namespace vx
