#include "core/light/light_tree.h"

#include "core/light/sampling.h"
#include "core/mesh/plane.h"

#include <numeric>

namespace vx {
namespace {

/// How far from its middle toward its near side a cluster's lights are taken to be. It gave a town the least noise.
constexpr float nearSide = 0.85F;

glm::vec3 intensityOfLamp(const Lamp& lamp) {
    return static_cast<float>(lamp.strength) * linearOf(lamp.color);
}

/// Within 4%, which is enough for a guess, and unlike the exact root it is computed for all lanes at once.
float roughInverseRoot(float value) {
    return std::bit_cast<float>(0x5F375A86 - (std::bit_cast<std::int32_t>(value) >> 1));
}

LightSample sampleLamp(const TracedScene::PlacedLamp& placed, const glm::dvec3& point, glm::vec2 luck) {
    const glm::vec3 toMiddle = placed.position - point;
    const auto radius = static_cast<float>(placed.lamp.radius);
    const float distance = std::max(glm::length(toMiddle), 1e-6F);
    const glm::vec2 onDisc = circlePoint(luck.x) * (radius * std::sqrt(luck.y));
    const glm::vec3 toSpot = axesAround(toMiddle / distance) * glm::vec3(onDisc, distance);
    float share = 1 / std::max({distance * distance, radius * radius, 1e-4F});
    if (placed.lamp.kind == Lamp::Kind::Spot) {
        const auto half = static_cast<float>(glm::radians(placed.lamp.angle) / 2);
        const float cosine = -glm::dot(toMiddle, glm::vec3(placed.direction)) / distance;
        share *= glm::smoothstep(std::cos(half) - 1e-6F, std::cos(0.8F * half), cosine);
    }
    // What lies within the ball casts no shadow, so that a lamp can stand inside its own model.
    return {glm::normalize(toSpot), std::max(distance - radius, 0.0F), intensityOfLamp(placed.lamp) * share};
}

struct PointOnPatch {
    /// Along its two edges, from 0 to 1.
    glm::vec2 at;
    double solidAngle;
};

/// Evenly over the solid angle of a rectangle, as Ureña, Fajardo and King do. `toCorner` is from the eye.
[[gnu::noinline]] PointOnPatch sampleSolidAngle(glm::dvec3 toCorner, glm::dvec3 first, glm::dvec3 second,
                                                glm::dvec2 luck) {
    const glm::dvec2 size(glm::length(first), glm::length(second));
    const glm::dvec2 low = glm::dvec2(glm::dot(toCorner, first), glm::dot(toCorner, second)) / size;
    const glm::dvec2 high = low + size;
    const double depth = std::max(std::abs(glm::dot(toCorner, glm::cross(first, second))) / (size.x * size.y), 1e-9);
    glm::dvec4 tilt(-low.y, high.x, high.y, -low.x);
    tilt /= glm::sqrt(tilt * tilt + depth * depth);
    const glm::dvec4 angles = glm::acos(-tilt * glm::dvec4(tilt.y, tilt.z, tilt.w, tilt.x));
    const double rest = 2 * std::numbers::pi - angles.z - angles.w;
    const double solidAngle = angles.x + angles.y - rest;
    const double angle = luck.x * solidAngle + rest;
    const double slope = (std::cos(angle) * tilt.x - tilt.z) / std::sin(angle);
    const double cosine =
        std::clamp(std::copysign(1.0, slope) / std::sqrt(slope * slope + tilt.x * tilt.x), -1 + 1e-12, 1 - 1e-12);
    const double x = std::clamp(cosine * depth / std::sqrt(1 - cosine * cosine), low.x, high.x);
    const double square = x * x + depth * depth;
    const double sine =
        glm::mix(low.y / std::sqrt(square + low.y * low.y), high.y / std::sqrt(square + high.y * high.y), luck.y);
    const double y = sine * std::sqrt(square / std::max(1 - sine * sine, 1e-12));
    return {glm::clamp((glm::dvec2(x, y) - low) / size, 0.0, 1.0), std::isfinite(x + y) ? solidAngle : 0};
}

} // namespace

LightTree::LightTree(const TracedScene& scene, float glow)
    : scene_(scene), middle_(scene.bounds().center()), glow_(glow) {
    for (const TracedScene::Copy& copy : scene.copies()) {
        if (copy.lightsByAim && glow > 0) {
            addPatches(copy);
        }
    }
    std::vector<WideTree::Item> items;
    for (const Patch& patch : patches_) {
        const glm::vec3 corner = patch.corner - middle_;
        const auto& [first, second] = patch.edges;
        items.push_back({corner + glm::min(first, 0.0F) + glm::min(second, 0.0F),
                         corner + glm::max(first, 0.0F) + glm::max(second, 0.0F),
                         static_cast<std::uint32_t>(items.size())});
    }
    for (const TracedScene::PlacedLamp& placed : scene.lamps()) {
        const double radius = std::max(placed.lamp.radius, 0.01);
        items.push_back({placed.position - middle_ - radius, placed.position - middle_ + radius,
                         static_cast<std::uint32_t>(items.size())});
    }
    const WideTree tree(std::move(items));
    nodes_.resize(tree.nodes().size());
    std::vector<float> counts(nodes_.size());
    for (std::size_t place = nodes_.size(); place-- > 0;) {
        const WideNode& boxes = tree.nodes()[place];
        Node& node = nodes_[place] = {.children = boxes.children, .leaves = boxes.leaves};
        node.leastSquare.fill(1);
        for (int lane = 0; lane < WideNode::width && boxes.low(lane).x <= boxes.high(lane).x; ++lane) {
            const glm::vec3 reach = (boxes.high(lane) - boxes.low(lane)) / 2.0F;
            const bool isLeaf = (node.leaves >> lane & 1) != 0;
            const float count = isLeaf ? 1 : counts[node.children[lane]];
            counts[place] += count;
            // The more lights it has, the nearer the nearest may be.
            node.leastSquare[lane] = std::max(0.4F * glm::dot(reach, reach) / std::sqrt(count), 1e-12F);
            for (int axis = 0; axis < 3; ++axis) {
                node.middle[axis][lane] = boxes.low(lane)[axis] + reach[axis];
                node.reach[axis][lane] = reach[axis];
            }
            const std::array<float, 6> own = isLeaf ? intensityOf(node.children[lane]) : std::array<float, 6>{};
            for (int side = 0; side < 6; ++side) {
                const Lanes& below = isLeaf ? Lanes{} : nodes_[node.children[lane]].intensity[side];
                node.intensity[side][lane] = std::accumulate(below.begin(), below.end(), own[side]);
            }
        }
    }
}

void LightTree::addPatches(const TracedScene::Copy& copy) {
    const glm::dmat3 axes(copy.toScene);
    const glm::dmat3 normals = glm::transpose(glm::inverse(axes));
    for (const GlowPatch& patch : *copy.grid->patches()) {
        const int axis = axisOf(patch.face);
        const auto [u, v] = planeAxes(axis);
        // Just in front, so that the cell does not shade its own light.
        glm::dvec3 corner = patch.cell;
        corner[axis] += isPositive(patch.face) ? 1 + CellHit::clearance : -CellHit::clearance;
        const std::array<glm::vec3, 2> edges{axes[u] * static_cast<double>(patch.size.x),
                                             axes[v] * static_cast<double>(patch.size.y)};
        patches_.push_back({copy.toScene * glm::dvec4(corner, 1), edges,
                            glm::normalize(normals * glm::dvec3(normalOf(patch.face))),
                            glm::length(glm::cross(edges[0], edges[1])), &patch, copy.grid});
    }
}

std::array<float, 6> LightTree::intensityOf(std::uint32_t light) const {
    std::array<float, 6> all{};
    if (light >= patches_.size()) {
        all.fill(luminanceOf(intensityOfLamp(scene_.lamps()[light - patches_.size()].lamp)) / 1.5F);
        return all;
    }
    const Patch& patch = patches_[light];
    for (int axis = 0; axis < 3; ++axis) {
        all[indexOf(directionAlong(axis, patch.normal[axis] > 0))] =
            std::abs(patch.normal[axis]) * patch.area * glow_ * luminanceOf(patch.source->radiance);
    }
    return all;
}

void LightTree::weigh(const Node& node, Outlook& outlook) {
    const glm::vec3 point = outlook.point;
    const glm::vec3 normal = outlook.normal;
    const glm::vec3 slack = glm::abs(normal);
    const float leastCosine = normal == glm::vec3(0) ? 1 : 0;
    const auto above = [](float value, float least) { return value > least ? value : least; };
    Lanes shares;
    for (int lane = 0; lane < WideNode::width; ++lane) {
        const float x = point.x - node.middle[0][lane];
        const float y = point.y - node.middle[1][lane];
        const float z = point.z - node.middle[2][lane];
        // Light falls off so fast that the near side of a cluster counts for more than its middle.
        const auto gap = [&](int axis, float along) {
            const float beyond = above(std::abs(along) - nearSide * node.reach[axis][lane], 0);
            return beyond * beyond;
        };
        const float inverse = roughInverseRoot(gap(0, x) + gap(1, y) + gap(2, z) + node.leastSquare[lane]);
        const auto cosine = [&](float along, float least) { return -above(-above(along * inverse, least), -1); };
        // Both cosines are too large rather than too small, so that no light that reaches the point is ruled out.
        const auto toward = [&](int axis, float along) {
            return node.intensity[2 * axis][lane] * cosine(node.reach[axis][lane] + along, 0) +
                   node.intensity[2 * axis + 1][lane] * cosine(node.reach[axis][lane] - along, 0);
        };
        const float height = slack.x * node.reach[0][lane] + slack.y * node.reach[1][lane] +
                             slack.z * node.reach[2][lane] - normal.x * x - normal.y * y - normal.z * z;
        shares[lane] = (toward(0, x) + toward(1, y) + toward(2, z)) * cosine(height, leastCosine) * (inverse * inverse);
    }
    outlook.shares = shares;
    outlook.total =
        ((shares[0] + shares[4]) + (shares[1] + shares[5])) + ((shares[2] + shares[6]) + (shares[3] + shares[7]));
}

LightTree::Outlook LightTree::outlookFrom(const glm::dvec3& point, glm::vec3 normal) const {
    Outlook outlook{point - middle_, normal};
    weigh(nodes_[0], outlook);
    return outlook;
}

LightSample LightTree::sample(const glm::dvec3& point, Outlook outlook, glm::vec3 luck, RayCaster& caster) const {
    float odds = 1;
    for (const Node* node = nodes_.data(); outlook.total > 0;) {
        const float wanted = std::min(luck.x, 0.99999F) * outlook.total;
        Lanes before;
        int lane = -1;
        float sum = 0;
        for (int next = 0; next < WideNode::width; ++next) {
            before[next] = sum;
            lane += sum <= wanted ? 1 : 0;
            sum += outlook.shares[next];
        }
        if (lane < 0 || !(outlook.shares[lane] > 0)) {
            break;
        }
        luck.x = (wanted - before[lane]) / outlook.shares[lane];
        odds *= outlook.shares[lane] / outlook.total;
        const std::uint32_t child = node->children[lane];
        if ((node->leaves >> lane & 1) != 0) {
            const glm::vec2 rest(luck.y, luck.z);
            LightSample found = child < patches_.size()
                                    ? samplePatch(patches_[child], point, rest, caster)
                                    : sampleLamp(scene_.lamps()[child - patches_.size()], point, rest);
            found.light /= odds;
            return found;
        }
        weigh(*(node = &nodes_[child]), outlook);
    }
    return {};
}

LightSample LightTree::samplePatch(const Patch& patch, const glm::dvec3& point, glm::vec2 luck,
                                   RayCaster& caster) const {
    const auto& [first, second] = patch.edges;
    const glm::vec3 toCorner = patch.corner - point;
    const float depth = -glm::dot(toCorner, patch.normal);
    if (depth <= 0) {
        return {};
    }
    // Seen from close by, the parts of a patch differ too much in distance for points to be spread evenly over it.
    const glm::vec3 toMiddle = toCorner + (first + second) / 2.0F;
    const bool close = glm::dot(toMiddle, toMiddle) < glm::dot(first, first) + glm::dot(second, second) &&
                       std::abs(glm::dot(first, second)) < 1e-3F * patch.area;
    const PointOnPatch chosen = close ? sampleSolidAngle(toCorner, first, second, luck) : PointOnPatch{luck, 0};
    const glm::vec3 toSpot = toCorner + first * chosen.at.x + second * chosen.at.y;
    const float distance = glm::length(toSpot);
    const float solidAngle =
        close ? static_cast<float>(chosen.solidAngle) : patch.area * depth / (distance * distance * distance);
    if (!(solidAngle > 0) || !(distance > 0)) {
        return {};
    }
    const GlowPatch& source = *patch.source;
    const glm::vec3 radiance =
        glow_ * (source.varies ? caster.emissionOf(*patch.grid, source, chosen.at) : source.radiance);
    return {toSpot / distance, distance * 0.99999F, radiance * solidAngle, luminanceOf(radiance)};
}

} // namespace vx
