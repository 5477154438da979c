#include "exporters/mesh/mesh_placement.h"

#include <glm/gtc/matrix_transform.hpp>

#include <unordered_map>

namespace vx {

MeshPose MeshPose::of(const glm::dmat4& transform) {
    glm::dmat3 turn(transform);
    MeshPose pose{.position = transform[3],
                  .scale = {glm::length(turn[0]), glm::length(turn[1]), glm::length(turn[2])}};
    if (glm::determinant(turn) < 0) {
        pose.scale[turn[1][1] < 0 ? 1 : (turn[2][2] < 0 ? 2 : 0)] *= -1;
    }
    if (pose.scale.x * pose.scale.y * pose.scale.z != 0) {
        const glm::dmat3 unscaled(turn[0] / pose.scale.x, turn[1] / pose.scale.y, turn[2] / pose.scale.z);
        pose.rotation = glm::normalize(glm::quat_cast(unscaled));
    }
    return pose;
}

MeshPlacement::MeshPlacement(const ExportJob& job, const SceneMesh& scene)
    : cellSize(job.project.settings.blockSize / job.project.settings.resolution * job.options.scale),
      pivots(scene.meshes.size(), glm::dvec3(0)) {
    const double resolution = job.project.settings.resolution;
    const auto scaling = [](double by) { return glm::scale(glm::dmat4(1), glm::dvec3(by)); };
    const Level* level = job.project.levels.find(job.asset);
    glm::dmat4 fromLevel(1);
    for (const MeshNode& node : scene.nodes) {
        const Instance* instance =
            level != nullptr && node.instance >= 0 ? &(*level->instances)[node.instance] : nullptr;
        const Object* object = instance != nullptr ? job.project.objects.find(instance->object) : nullptr;
        const glm::dmat4 fromCells = scaling(job.options.scale) * node.transform;
        glm::dvec3& pivot = pivots[node.mesh];
        pivot = object != nullptr ? object->pivot * resolution : glm::dvec3(glm::inverse(fromCells)[3]);
        nodes.push_back({node.name, node.mesh, glm::translate(fromCells, pivot) * scaling(1 / cellSize), instance});
        if (nodes.size() == 1) {
            fromLevel = fromCells * scaling(resolution) *
                        (object != nullptr ? glm::inverse(instance->transform(object->pivot)) : glm::dmat4(1));
        }
    }
    for (const Instance& marker : level != nullptr ? std::span(*level->instances) : std::span<const Instance>()) {
        if (marker.object == AssetId::None && !marker.hidden) {
            nodes.push_back({marker.name.empty() ? "marker" : marker.name, -1,
                             fromLevel * marker.transform({}) * scaling(1 / (cellSize * resolution)), &marker});
        }
    }
}

PartVertices::PartVertices(const MeshPart& source) : part(&source) {
    std::unordered_map<std::uint64_t, std::uint32_t> vertexOf;
    for (std::uint32_t index = 0; source.cornersPerPolygon == 3 && index < source.corners.size(); ++index) {
        const auto [known, isNew] =
            vertexOf.try_emplace(std::bit_cast<std::uint64_t>(source.corners[index]), vertexOf.size());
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
