#pragma once

#include "core/base/box.h"
#include "core/base/progress.h"

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace vx {

/// In cells.
using Triangle = std::array<glm::dvec3, 3>;

/// The cells whose centres lie inside a surface.
///
/// A row of cells along each axis counts the faces that it enters and leaves, and two axes must agree. A row that
/// passes through a hole abstains, so a few holes do not matter, overlapping solids unite, and a sheet fills nothing.
class Interior {
public:
    /// The triangles lie within `bounds`. Once the job is cancelled, the result must not be used.
    Interior(std::span<const Triangle> triangles, const Box& bounds, const Progress& progress);

    /// The surface is closed, and faces inward.
    bool isInsideOut() const { return insideOutRows_ * 10 > crossedRows_ * 9; }
    bool contains(glm::ivec3 cell) const;
    /// Visits the cells at one z, in rows.
    void forEachInSlice(int z, const std::function<void(glm::ivec3)>& visit) const;

private:
    struct Stretch {
        int low = 0;
        int high = 0;
    };
    struct Rows {
        /// By line of rows, where each row's stretches start. Empty for a line that has none.
        std::vector<std::vector<std::uint32_t>> starts;
        std::vector<Stretch> stretches;
    };

    Rows castRows(std::span<const Triangle> triangles, int axis, const Progress& progress);
    std::span<const Stretch> stretchesThrough(glm::ivec3 cell, int axis) const;
    bool insideAlong(glm::ivec3 cell, int axis) const;

    Box bounds_;
    std::int64_t crossedRows_ = 0;
    std::int64_t insideOutRows_ = 0;
    std::array<Rows, 3> rows_;
};

} // namespace vx
