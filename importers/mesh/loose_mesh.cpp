#include "importers/mesh/loose_mesh.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "importers/common/import_limits.h"
#include "importers/mesh/ear_clipping.h"

#include <algorithm>

namespace vx {

void LooseMesh::Part::addFace(std::span<const std::uint32_t> corners) {
    if (corners.size() > limits::polygonCorners) {
        refuse(say("a face has more than the limit of %1", counted(limits::polygonCorners, "corner")));
    }
    if (std::ranges::any_of(corners, [&](std::uint32_t corner) { return corner >= positions.size(); })) {
        refuse("a face names a vertex that the file lacks");
    }
    if (corners.size() == 3) {
        triangles.emplace_back(corners[0], corners[1], corners[2]);
    } else if (corners.size() > 3) {
        clipEars(positions, corners, triangles);
    }
}

void LooseMesh::place(Part part) {
    nodes.push_back({.part = static_cast<std::uint32_t>(parts.size())});
    parts.push_back(std::move(part));
}

void LooseMesh::doubtInvisibility() {
    if (std::ranges::all_of(parts, [&](const Part& part) { return materials[part.material].opacityGain == 0; })) {
        for (Material& material : materials) {
            material.opacityGain = 1;
        }
    }
}

Result<> LooseMesh::check() const {
    for (const Material& material : materials) {
        for (const Map& map : {material.colorMap, material.opacityMap}) {
            if (map.picture >= std::ssize(pictures) ||
                !isFinite(glm::vec4(map.transform * glm::vec3(1), material.opacityBase, material.opacityGain))) {
                return fail("a material is damaged");
            }
        }
    }
    for (const Part& part : parts) {
        const std::size_t count = part.positions.size();
        const auto fits = [count](const auto& values) { return values.empty() || values.size() == count; };
        const auto inRange = [count](glm::uvec3 corners) {
            return std::max({corners.x, corners.y, corners.z}) < count;
        };
        if (part.material >= materials.size() || !fits(part.texturePoints) || !fits(part.colors) ||
            !std::ranges::all_of(part.triangles, inRange)) {
            return fail("a face names a vertex or a material that the file lacks");
        }
        if (!std::ranges::all_of(part.positions, isFinite<glm::dvec3>) ||
            !std::ranges::all_of(part.texturePoints, isFinite<glm::vec2>)) {
            return fail("a vertex has a coordinate that is not a finite number");
        }
    }
    for (const Node& node : nodes) {
        if (!isFinite(node.transform * glm::dvec4(1)) || node.part >= parts.size()) {
            return fail("a node of the scene is damaged");
        }
    }
    return {};
}

Color colorOfFractions(glm::dvec4 fractions, ColorSpace space) {
    const auto plain = [](double value) {
        return static_cast<std::uint8_t>(value > 0 ? std::lround(std::min(value, 1.0) * 255) : 0);
    };
    const auto channel = [&](double value) {
        return space == ColorSpace::Linear && value > 0 ? srgbFromLinear(static_cast<float>(std::min(value, 1.0)))
                                                        : plain(value);
    };
    return {channel(fractions.r), channel(fractions.g), channel(fractions.b), plain(fractions.a)};
}

} // namespace vx
