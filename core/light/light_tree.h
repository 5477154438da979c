#pragma once

#include "core/light/ray_caster.h"

namespace vx {

/// A ray toward one light.
struct LightSample {
    glm::vec3 direction{0, 1, 0};
    float distance = outOfReach;
    /// What arrives along it, over the density with which it was chosen.
    glm::vec3 light{0};
    /// Its luminance, for a light that a ray could also meet by chance. Else 0.
    float radiance = 0;
};

/// Chooses among a scene's lamps and glowing patches by how much each may light a point, at a cost that grows with the
/// logarithm of their number. Any thread may use it.
class LightTree {
public:
    /// How much the lights in each part of the tree may give one point.
    struct Outlook {
        glm::vec3 point{0};
        glm::vec3 normal{0};
        std::array<float, WideNode::width> shares{};
        /// About the luminance of the irradiance, if nothing is in the way.
        float total = 0;
    };

    /// The scene must outlive it. `glow` multiplies the light of cells.
    LightTree(const TracedScene& scene, float glow);

    bool empty() const { return patches_.empty() && scene_.lamps().empty(); }
    /// The normal is zero for a point in a cloud or in the air.
    Outlook outlookFrom(const glm::dvec3& point, glm::vec3 normal) const;
    /// `luck` is three numbers from 0 to 1.
    LightSample sample(const glm::dvec3& point, Outlook outlook, glm::vec3 luck, RayCaster& caster) const;

private:
    using Lanes = std::array<float, WideNode::width>;
    struct Node {
        std::array<Lanes, 3> middle{};
        std::array<Lanes, 3> reach{};
        /// The luminous intensity toward each Direction.
        std::array<Lanes, 6> intensity{};
        /// Of the nearest that its lights are taken to be.
        Lanes leastSquare{};
        std::array<std::uint32_t, WideNode::width> children{};
        std::uint32_t leaves = 0;
    };
    struct Patch {
        glm::dvec3 corner{0};
        std::array<glm::vec3, 2> edges{};
        glm::vec3 normal{0};
        float area = 0;
        const GlowPatch* source = nullptr;
        const TracedGrid* grid = nullptr;
    };

    void addPatches(const TracedScene::Copy& copy);
    std::array<float, 6> intensityOf(std::uint32_t light) const;
    static void weigh(const Node& node, Outlook& outlook);
    LightSample samplePatch(const Patch& patch, const glm::dvec3& point, glm::vec2 luck, RayCaster& caster) const;

    const TracedScene& scene_;
    glm::dvec3 middle_;
    float glow_;
    /// A leaf is the place of one of these, or past them, of a lamp.
    std::vector<Patch> patches_;
    std::vector<Node> nodes_;
};

} // namespace vx
