#include "core/tools/resampling.h"

#include "core/model/measure.h"
#include "core/voxel/direction.h"

#include <glm/ext/matrix_transform.hpp>

namespace vx {

namespace {

/// Centres that fall exactly between two positions all go the same way, whatever the rounding.
constexpr double tieBreak = 1e-6;

glm::ivec3 unitHolding(const glm::dmat4& transform, glm::dvec3 point) {
    return glm::floor(glm::dvec3(transform * glm::dvec4(point, 1)) + tieBreak);
}

/// Where one position stands for several: filled if half of them are, with the look of those at the surface.
std::uint32_t votedValue(const UnitSource& source, const glm::dmat4& back, glm::ivec3 at) {
    std::array<std::uint32_t, 8> values{};
    std::array<int, 8> votes{};
    for (int sample = 0; sample < 8; ++sample) {
        const glm::ivec3 from =
            unitHolding(back, glm::dvec3(at) + 0.25 + 0.5 * glm::dvec3(sample & 1, sample >> 1 & 1, sample >> 2));
        values[sample] = source(from);
        if (values[sample] != 0) {
            const bool bare =
                std::ranges::any_of(allDirections, [&](Direction side) { return source(from + normalOf(side)) == 0; });
            votes[std::ranges::find(values, values[sample]) - values.begin()] += bare ? 8 : 1;
        }
    }
    return std::ranges::count(values, 0U) > 4 ? 0 : values[std::ranges::max_element(votes) - votes.begin()];
}

/// Through a filled position, counted no further than `most`.
int runThrough(const UnitSource& source, glm::ivec3 at, int axis, int most) {
    int run = 1;
    for (const bool forward : {true, false}) {
        const glm::ivec3 step = normalOf(directionAlong(axis, forward));
        for (glm::ivec3 next = at + step; run < most && source(next) != 0; next += step) {
            ++run;
        }
    }
    return run;
}

} // namespace

Box transformedBox(const Box& box, const glm::dmat4& transform) {
    return transformedCells(box, transform, 1);
}

glm::dmat4 aboutPoint(const glm::dmat4& linear, glm::dvec3 centre) {
    return glm::translate(glm::dmat4(1), centre) * glm::translate(linear, -centre);
}

void resampleUnits(const UnitSource& source, const Box& box, const glm::dmat4& transform,
                   const std::function<void(glm::ivec3, std::uint32_t, bool)>& emit) {
    const glm::dmat4 back = glm::inverse(transform);
    const glm::dvec3 scale(glm::length(transform[0]), glm::length(transform[1]), glm::length(transform[2]));
    const bool shrinks = std::min({scale.x, scale.y, scale.z}) < 0.75;
    bool isSlanted = false;
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec3 size = glm::abs(glm::dvec3(transform[axis]));
        isSlanted = isSlanted || size.x + size.y + size.z > scale[axis] * (1 + tieBreak);
    }
    transformedBox(box, transform).forEach([&](glm::ivec3 at) {
        const glm::ivec3 from = unitHolding(back, glm::dvec3(at) + 0.5);
        const bool isOurs = (shrinks ? box.grown(2) : box).contains(from);
        if (const std::uint32_t value = !isOurs ? 0 : (shrinks ? votedValue(source, back, at) : source(from))) {
            emit(at, value, false);
        }
    });
    if (!isSlanted && std::min({scale.x, scale.y, scale.z}) > 1 - tieBreak) {
        return;
    }
    box.forEach([&](glm::ivec3 at) {
        const std::uint32_t value = source(at);
        // A sheet one unit thick is met everywhere at any angle, but a rod is not.
        int thinness = 0;
        for (int axis = 0; axis < 3 && value != 0; ++axis) {
            const double width = runThrough(source, at, axis, static_cast<int>(1.5 / scale[axis]) + 1) * scale[axis];
            thinness += width < 1 - tieBreak ? 2 : (width < 1.4 && isSlanted ? 1 : 0);
        }
        if (thinness >= 2) {
            emit(glm::floor(glm::dvec3(transform * glm::dvec4(glm::dvec3(at) + 0.5, 1)) - tieBreak), value, true);
        }
    });
}

VoxelSet transformedSet(const VoxelSet& units, const glm::dmat4& transform) {
    if (transform == glm::dmat4(1)) {
        return units;
    }
    VoxelSet moved;
    for (const Box& brick : units.bricks()) {
        resampleUnits([&](glm::ivec3 at) { return units.contains(at) ? 1U : 0U; }, brick, transform,
                      [&](glm::ivec3 at, std::uint32_t, bool) { moved.insert(Box::around(at)); });
    }
    return moved;
}

} // namespace vx
