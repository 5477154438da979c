#include "core/sculpt/sculpting.h"

#include "core/tools/noise.h"

namespace vx {

namespace {

/// The offsets within a radius, the nearest first.
std::vector<glm::ivec3> ballOffsets(double radius) {
    std::vector<glm::ivec3> offsets;
    Box::around({0, 0, 0}).grown(static_cast<int>(radius)).forEach([&](glm::ivec3 at) {
        if (glm::length(glm::dvec3(at)) <= radius) {
            offsets.push_back(at);
        }
    });
    std::ranges::stable_sort(offsets, {}, [](glm::ivec3 at) { return at.x * at.x + at.y * at.y + at.z * at.z; });
    return offsets;
}

const Piece* nearestPiece(const UnitField& field, glm::ivec3 at, const std::vector<glm::ivec3>& offsets) {
    const auto found = std::ranges::find_if(offsets, [&](glm::ivec3 offset) { return field[at + offset] != 0; });
    return found != offsets.end() ? field.pieceAt(at + *found) : nullptr;
}

/// A filled unit with an empty neighbour, or the reverse.
bool isAtSkin(const UnitField& field, glm::ivec3 at) {
    return field.filledBeside(at) != (field[at] != 0 ? 6 : 0);
}

} // namespace

Retouch smoothing(int radius) {
    return {radius + 1,
            [radius, near = ballOffsets(radius + 1)](const UnitField& field, glm::ivec3 at, const glm::dmat4&) {
                // Most units lie far from the surface, which a few probes show.
                const auto differs = [&](Direction side) {
                    return (field[at + radius * normalOf(side)] != 0) != (field[at] != 0);
                };
                if (!isAtSkin(field, at) && std::ranges::none_of(allDirections, differs)) {
                    return field.pieceAt(at);
                }
                return field.density(at, radius) >= 0.5 ? nearestPiece(field, at, near) : nullptr;
            }};
}

Retouch growing(int layers) {
    return {layers, [near = ballOffsets(layers + 0.2)](const UnitField& field, glm::ivec3 at, const glm::dmat4&) {
                return nearestPiece(field, at, near);
            }};
}

Retouch shrinking(int layers) {
    // What comes to light takes the colour of what covered it.
    return {layers + 2,
            [near = ballOffsets(layers + 1.2), layers](const UnitField& field, glm::ivec3 at,
                                                       const glm::dmat4&) -> const Piece* {
                const auto air = std::ranges::find_if(near, [&](glm::ivec3 offset) { return field[at + offset] == 0; });
                if (air == near.end()) {
                    return field.pieceAt(at);
                }
                const double depth = glm::length(glm::dvec3(*air));
                return depth <= layers + 0.2
                           ? nullptr
                           : field.pieceAt(at + glm::ivec3(glm::round(glm::dvec3(*air) * ((depth - 1) / depth))));
            }};
}

Retouch flattening(glm::dvec3 point, glm::dvec3 normal) {
    constexpr int deepestDent = 4;
    return {deepestDent, [=](const UnitField& field, glm::ivec3 at, const glm::dmat4& image) -> const Piece* {
                const glm::dvec3 up = image * glm::dvec4(normal, 0);
                const double height = glm::dot(glm::dvec3(at) + 0.5 - glm::dvec3(image * glm::dvec4(point, 1)), up);
                for (int down = 0; height < 0 && down <= deepestDent + height; ++down) {
                    if (const Piece* below =
                            field.pieceAt(at - glm::ivec3(glm::round(up * static_cast<double>(down))))) {
                        return below;
                    }
                }
                return height < 0 ? field.pieceAt(at) : nullptr;
            }};
}

Retouch roughening(double depth, double size, std::uint64_t seed) {
    const int reach = static_cast<int>(std::ceil(depth)) + 1;
    return {reach, [=](const UnitField& field, glm::ivec3 at, const glm::dmat4& image) {
                const auto differs = [&](Direction side) {
                    return (field[at + reach * normalOf(side)] != 0) != (field[at] != 0);
                };
                if (!isAtSkin(field, at) && std::ranges::none_of(allDirections, differs) && field[at] != 0) {
                    return field.pieceAt(at);
                }
                // A symmetry only turns and mirrors, so its transpose leads back.
                const glm::dvec3 drawn = (glm::dvec3(at) + 0.5 - glm::dvec3(image[3])) * glm::dmat3(image) / size;
                const glm::dvec3 push(noiseAt(drawn, seed), noiseAt(drawn + 0.37, seed + 1),
                                      noiseAt(drawn + 0.71, seed + 2));
                return field.pieceAt(
                    at + glm::ivec3(glm::round(glm::dmat3(image) * glm::clamp(1.6 * push, -1.0, 1.0) * depth)));
            }};
}

std::pair<glm::dvec3, glm::dvec3> meanSurface(const ToolContext& context, const VoxelSet& units) {
    std::array<glm::dvec3, 6> sums{};
    std::array<double, 6> counts{};
    glm::dvec3 normal(0);
    for (const Direction side : allDirections) {
        units.shell(side).forEach([&](glm::ivec3 at) {
            if (!context.canvas.filled(at + normalOf(side)) &&
                !(context.layer && context.layer->axis == axisOf(side))) {
                sums[indexOf(side)] += glm::dvec3(at) + 0.5 + 0.5 * glm::dvec3(normalOf(side));
                ++counts[indexOf(side)];
                normal += normalOf(side);
            }
        });
    }
    normal = glm::length(normal) > 0.5 ? glm::normalize(normal) : glm::dvec3(0, 1, 0);
    const glm::dvec3 snapped = glm::trunc(normal / 0.94);
    normal = snapped != glm::dvec3(0) ? snapped : normal;
    glm::dvec4 middle(0);
    for (const Direction side : allDirections) {
        middle += std::max(glm::dot(glm::dvec3(normalOf(side)), normal), 0.0) *
                  glm::dvec4(sums[indexOf(side)], counts[indexOf(side)]);
    }
    const Box bounds = units.bounds();
    return {middle.w > 0 ? glm::dvec3(middle) / middle.w : glm::dvec3(bounds.high), normal};
}

} // namespace vx
