#include "core/terrain/ground_brushes.h"

#include <glm/gtc/noise.hpp>

namespace vx {
namespace {

double meanAround(Earthworks& works, glm::ivec2 node, double own, int spacing) {
    double sum = 0;
    double weights = 0;
    for (int z = -2; z <= 2; ++z) {
        for (int x = -2; x <= 2; ++x) {
            const double weight = (3 - std::abs(x)) * (3 - std::abs(z));
            sum += weight * works.heightAt(node + glm::ivec2(x, z) * spacing).value_or(own);
            weights += weight;
        }
    }
    return sum / weights;
}

double dabbedHeight(Earthworks& works, const GroundDab& dab, glm::ivec2 node, double height, double distance) {
    if (dab.brush == GroundBrush::Flatten) {
        const double bank = bankHeight(distance - dab.radius, dab.falloff);
        return glm::mix(height, std::clamp(height, dab.level - bank, dab.level + bank), dab.strength);
    }
    const double pull = dab.strength * (1 - glm::smoothstep(1 - dab.falloff - 1e-6, 1.0, distance / dab.radius));
    const double rise = pull * std::max(dab.radius / 4, 1.0);
    switch (dab.brush) {
    case GroundBrush::Raise: return height + rise;
    case GroundBrush::Lower: return height - rise;
    case GroundBrush::Smooth:
        return glm::mix(height, meanAround(works, node, height, 1 + static_cast<int>(dab.radius / 16)), pull);
    case GroundBrush::Terrace:
        return glm::mix(height, std::round(*works.firstHeightAt(node) / dab.step) * dab.step, pull);
    default: break;
    }
    const glm::dvec2 at =
        works.pointOf(node) / std::max(dab.radius * 0.75, 3.0) + static_cast<double>(dab.seed % 1024) * 7.3;
    return height + 0.6 * rise * (glm::simplex(at) + 0.4 * glm::simplex(at * 2.3));
}

} // namespace

double bankHeight(double beyondEdge, double falloff) {
    const double away = std::max(beyondEdge, 0.0);
    return away * (0.25 * std::pow(16.0, 1 - falloff) + 0.03 * away);
}

void dabGround(Earthworks& works, const GroundDab& dab) {
    const double reach = dab.radius + (dab.brush == GroundBrush::Flatten ? bankReach : 0);
    const glm::ivec2 low = works.nodeNear(dab.centre - reach);
    const glm::ivec2 high = works.nodeNear(dab.centre + reach);
    // All are worked out before any is set, so that smoothing leans no way.
    std::vector<std::pair<glm::ivec2, double>> heights;
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            const double distance = glm::distance(works.pointOf({x, z}), dab.centre);
            if (const auto height = distance <= reach ? works.heightAt({x, z}) : std::nullopt) {
                heights.emplace_back(glm::ivec2(x, z), dabbedHeight(works, dab, {x, z}, *height, distance));
            }
        }
    }
    for (const auto& [node, height] : heights) {
        works.setHeight(node, height);
    }
}

} // namespace vx
