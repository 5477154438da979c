#include "exporters/mesh/mesh_placement.h"

#include <glm/gtc/matrix_transform.hpp>

#include <unordered_map>

namespace vx {

MeshPlacement::MeshPlacement(const ExportJob& job, const SceneMesh& scene)
    : blockSize(job.project.settings.blockSize * job.options.scale),
      cellSize(blockSize / job.project.settings.resolution), pivots(scene.meshes.size(), glm::dvec3(0)) {
    const double resolution = job.project.settings.resolution;
    const auto scaling = [](double by) { return glm::scale(glm::dmat4(1), glm::dvec3(by)); };
    turnAndShift = scaling(job.options.scale) * scene.fromScene * scaling(1 / blockSize);
    for (const MeshNode& node : scene.nodes) {
        const Object* object = job.project.objects.find(node.object);
        const glm::dmat4 fromCells = scaling(job.options.scale) * node.transform;
        glm::dvec3& pivot = pivots[node.mesh];
        pivot = object != nullptr ? object->pivot * resolution : glm::dvec3(glm::inverse(fromCells)[3]);
        scene.meshes[node.mesh].aides.forEach([&](int aide) { pivots[aide] = pivot; });
        nodes.push_back({node.name, node.mesh, glm::translate(fromCells, pivot) * scaling(1 / cellSize)});
    }
    forEachPlaced(job.project, job.asset, [&](const PlacedNode& node) {
        if (node.isMarker() && !node.hidden) {
            const std::string& name = node.instance().name;
            nodes.push_back({name.empty() ? "marker" : name, -1,
                             turnAndShift * scaling(blockSize) * node.frame * scaling(1 / blockSize)});
        }
    });
}

PartVertices::PartVertices(const MeshPart& source) : part(&source) {
    std::unordered_map<std::uint64_t, std::uint32_t> vertexOf;
    for (std::uint32_t index = 0; source.cornersPerPolygon == 3 && index < source.corners.size(); ++index) {
        const auto [known, isNew] = vertexOf.try_emplace(
            source.lightPoints.empty() ? std::bit_cast<std::uint64_t>(source.corners[index]) : index, vertexOf.size());
        if (isNew) {
            cornerOfVertex_.push_back(index);
        }
        vertexOfCorner_.push_back(known->second);
    }
}

glm::uvec3 PartVertices::triangle(std::size_t index) const {
    if (part->cornersPerPolygon == 4) {
        return glm::uvec3(index / 2 * 4) + (index % 2 == 0 ? glm::uvec3(0, 1, 2) : glm::uvec3(0, 2, 3));
    }
    return {vertexOfCorner_[3 * index], vertexOfCorner_[3 * index + 1], vertexOfCorner_[3 * index + 2]};
}

} // namespace vx
