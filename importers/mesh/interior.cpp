#include "importers/mesh/interior.h"

#include <algorithm>
#include <cmath>

namespace vx {
namespace {

struct Crossing {
    int row = 0;
    /// The first cell whose centre is past the face.
    int cell = 0;
    /// 1 where the row enters, -1 where it leaves.
    int step = 0;

    auto operator<=>(const Crossing&) const = default;
};

/// Rows pass a little off their cells' centres, which the diagonals of meshes on the grid go right through.
constexpr double rowOffsetU = 0.500137;
constexpr double rowOffsetV = 0.500291;

/// Calls `visit(u, v, depth, step)` for each row along `axis` that meets the triangle.
template <class Visit>
void crossRows(const Triangle& triangle, int axis, const Visit& visit) {
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    const glm::dvec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    const auto [lowest, highest] = std::minmax({triangle[0][v], triangle[1][v], triangle[2][v]});
    const auto [nearest, farthest] = std::minmax({triangle[0][axis], triangle[1][axis], triangle[2][axis]});
    for (int line = static_cast<int>(std::ceil(lowest - rowOffsetV)); normal[axis] != 0 && line + rowOffsetV < highest;
         ++line) {
        const double at = line + rowOffsetV;
        double left = std::numeric_limits<double>::max();
        double right = -left;
        for (int edge = 0; edge < 3; ++edge) {
            // From the lower end, so that two triangles agree to the bit on an edge that they share.
            const auto [from, to] = std::ranges::minmax(triangle[edge], triangle[(edge + 1) % 3], {},
                                                        [v](const glm::dvec3& point) { return point[v]; });
            if (from[v] <= at && at < to[v]) {
                const double crossing = from[u] + (to[u] - from[u]) * (at - from[v]) / (to[v] - from[v]);
                left = std::min(left, crossing);
                right = std::max(right, crossing);
            }
        }
        for (double column = std::ceil(left - rowOffsetU); column + rowOffsetU < right; ++column) {
            const double rise = normal[u] * (column + rowOffsetU - triangle[0][u]) + normal[v] * (at - triangle[0][v]);
            visit(static_cast<int>(column), line,
                  std::clamp(triangle[0][axis] - rise / normal[axis], nearest, farthest), normal[axis] < 0 ? 1 : -1);
        }
    }
}

} // namespace

Interior::Interior(std::span<const Triangle> triangles, const Box& bounds, const Progress& progress) : bounds_(bounds) {
    for (int axis = 0; axis < 3; ++axis) {
        rows_[axis] = castRows(triangles, axis, progress.part(axis / 3.0, (axis + 1) / 3.0));
    }
}

Interior::Rows Interior::castRows(std::span<const Triangle> triangles, int axis, const Progress& progress) {
    const glm::ivec2 low(bounds_.low[(axis + 1) % 3], bounds_.low[(axis + 2) % 3]);
    const glm::ivec2 size(bounds_.size()[(axis + 1) % 3], bounds_.size()[(axis + 2) % 3]);
    std::vector<std::vector<Crossing>> lines(size.y);
    for (const Triangle& triangle : triangles) {
        crossRows(triangle, axis, [&](int u, int v, double depth, int step) {
            lines[v - low.y].push_back({u - low.x, static_cast<int>(std::ceil(depth - 0.5)), step});
        });
    }
    Rows rows{.starts = std::vector<std::vector<std::uint32_t>>(size.y)};
    for (int line = 0; line < size.y && !progress.cancelled(); ++line) {
        progress.report(static_cast<double>(line) / size.y);
        std::vector<Crossing> crossings = std::move(lines[line]);
        std::ranges::sort(crossings);
        std::vector<std::uint32_t>& starts = rows.starts[line];
        auto next = crossings.begin();
        for (int row = 0; row <= size.x && !crossings.empty(); ++row) {
            starts.push_back(static_cast<std::uint32_t>(rows.stretches.size()));
            int winding = 0;
            std::int64_t enclosed = 0;
            bool inverted = false;
            for (; next != crossings.end() && next->row == row; ++next) {
                const int from = next == crossings.begin() ? 0 : (next - 1)->cell;
                if (winding > 0 && from < next->cell) {
                    rows.stretches.push_back({from, next->cell});
                    enclosed += next->cell - from;
                }
                inverted = inverted || (winding < 0 && from < next->cell);
                winding += next->step;
            }
            crossedRows_ += enclosed > 0 || inverted || winding != 0 ? 1 : 0;
            insideOutRows_ += enclosed == 0 && inverted && winding == 0 ? 1 : 0;
            if (winding != 0) {
                rows.stretches.resize(starts.back());
            }
        }
        if (!starts.empty() && starts.front() == starts.back()) {
            starts = std::vector<std::uint32_t>();
        }
    }
    return rows;
}

std::span<const Interior::Stretch> Interior::stretchesThrough(glm::ivec3 cell, int axis) const {
    const glm::ivec3 within = cell - bounds_.low;
    const std::vector<std::uint32_t>& starts = rows_[axis].starts[within[(axis + 2) % 3]];
    const int row = within[(axis + 1) % 3];
    return starts.empty() ? std::span<const Stretch>()
                          : std::span(rows_[axis].stretches).subspan(starts[row], starts[row + 1] - starts[row]);
}

bool Interior::insideAlong(glm::ivec3 cell, int axis) const {
    const auto stretches = stretchesThrough(cell, axis);
    const auto found = std::ranges::upper_bound(stretches, cell[axis], {}, &Stretch::high);
    return found != stretches.end() && found->low <= cell[axis];
}

bool Interior::contains(glm::ivec3 cell) const {
    return bounds_.contains(cell) && (insideAlong(cell, 0) ? insideAlong(cell, 1) || insideAlong(cell, 2)
                                                           : insideAlong(cell, 1) && insideAlong(cell, 2));
}

void Interior::forEachInSlice(int z, const std::function<void(glm::ivec3)>& visit) const {
    for (const int axis : {0, 1}) {
        const int across = 1 - axis;
        for (glm::ivec3 cell(bounds_.low.x, bounds_.low.y, z); cell[across] < bounds_.high[across]; ++cell[across]) {
            for (const Stretch stretch : stretchesThrough(cell, axis)) {
                for (cell[axis] = stretch.low; cell[axis] < stretch.high; ++cell[axis]) {
                    if (axis == 0 ? insideAlong(cell, 1) || insideAlong(cell, 2)
                                  : !insideAlong(cell, 0) && insideAlong(cell, 2)) {
                        visit(cell);
                    }
                }
            }
        }
    }
}

} // namespace vx
