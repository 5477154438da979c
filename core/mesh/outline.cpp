#include "core/mesh/outline.h"

#include <algorithm>

namespace vx {
namespace {

using Points = std::span<const glm::ivec2>;

bool turnsLeft(glm::ivec2 a, glm::ivec2 b, glm::ivec2 c) {
    return std::int64_t{b.x - a.x} * (c.y - a.y) > std::int64_t{b.y - a.y} * (c.x - a.x);
}

/// Of points in ascending u, those from one end of a run to the other.
Points pointsAlong(Points points, RowRun run) {
    const auto byU = [](glm::ivec2 point) { return point.x; };
    const auto first = std::ranges::lower_bound(points, run.start, {}, byU);
    return {first, std::ranges::upper_bound(first, points.end(), run.end, {}, byU)};
}

bool liesInside(std::span<const RowRun> runs, int u) {
    const auto run = std::ranges::upper_bound(runs, u, {}, &RowRun::end);
    return run != runs.end() && run->start < u;
}

/// Sweeps along v. Behind each run lies a front: a convex chain of vertices, with all beyond it already triangulated.
/// A new vertex is joined to every part of the front that it sees, as when a convex hull grows.
class OutlineSweep {
public:
    /// Crosses a line with these points on it. The runs are the same on both sides where only walls gain vertices.
    void cross(std::span<const RowRun> before, std::span<const RowRun> after, Points onLine) {
        advanced_.clear();
        for (const RowRun run : before) {
            advanceFront(pointsAlong(fronts_, run), pointsAlong(onLine, run), run, after);
        }
        fronts_.clear();
        auto overlapping = before.begin();
        for (const RowRun run : after) {
            const Points fresh = pointsAlong(onLine, run);
            auto next = fresh.begin();
            for (; overlapping != before.end() && overlapping->start < run.end; ++overlapping) {
                if (overlapping->end <= run.start) {
                    continue;
                }
                const RowRun shared{std::max(run.start, overlapping->start), std::min(run.end, overlapping->end)};
                for (; next != fresh.end() && next->x <= shared.end; ++next) {
                    if (next->x < shared.start) {
                        fronts_.push_back(*next);
                    }
                }
                std::ranges::copy(pointsAlong(advanced_, shared), std::back_inserter(fronts_));
                if (overlapping->end > run.end) {
                    break;
                }
            }
            fronts_.insert(fronts_.end(), next, fresh.end());
        }
    }

    std::vector<PlaneTriangle> triangles;

private:
    void advanceFront(Points front, Points arriving, RowRun run, std::span<const RowRun> after) {
        const std::size_t base = advanced_.size();
        std::size_t ahead = 0;
        for (const glm::ivec2 point : arriving) {
            if (point.x > run.start && point.x < run.end && liesInside(after, point.x)) {
                continue;
            }
            while (ahead + 1 < front.size() && front[ahead].x <= point.x) {
                advanced_.push_back(front[ahead++]);
            }
            triangles.push_back({advanced_.back(), front[ahead], point});
            while (advanced_.size() >= base + 2 && turnsLeft(advanced_.end()[-2], advanced_.back(), point)) {
                triangles.push_back({advanced_.end()[-2], advanced_.back(), point});
                advanced_.pop_back();
            }
            for (; ahead + 1 < front.size() && turnsLeft(point, front[ahead], front[ahead + 1]); ++ahead) {
                triangles.push_back({point, front[ahead], front[ahead + 1]});
            }
            // On a wall, the new vertex takes over from the one behind it.
            if (point.x == run.start) {
                advanced_.pop_back();
            }
            ahead += point.x == run.end ? 1 : 0;
            advanced_.push_back(point);
        }
        advanced_.insert(advanced_.end(), front.begin() + ahead, front.end());
    }

    /// The fronts of all runs, in ascending u.
    std::vector<glm::ivec2> fronts_;
    std::vector<glm::ivec2> advanced_;
};

} // namespace

void collectCorners(const Region& region, std::vector<glm::ivec2>& corners) {
    for (int line = 0; line < region.lineCount(); ++line) {
        const auto addUnmatchedEnds = [&](std::span<const RowRun> runs, std::span<const RowRun> others) {
            for (int RowRun::* side : {&RowRun::start, &RowRun::end}) {
                auto other = others.begin();
                for (const RowRun& run : runs) {
                    other =
                        std::find_if(other, others.end(), [&](const RowRun& each) { return each.*side >= run.*side; });
                    if (other == others.end() || (*other).*side != run.*side) {
                        corners.emplace_back(run.*side, region.lineV(line));
                    }
                }
            }
        };
        addUnmatchedEnds(region.runsAfter(line - 1), region.runsAfter(line));
        addUnmatchedEnds(region.runsAfter(line), region.runsAfter(line - 1));
    }
}

std::vector<PlaneTriangle> triangulate(const Region& region, std::span<const glm::ivec2> points) {
    const auto byV = [](glm::ivec2 point) { return point.y; };
    OutlineSweep sweep;
    auto next = points.begin();
    const auto takeLine = [&](int v) {
        const auto found = std::ranges::equal_range(next, points.end(), v, {}, byV);
        next = found.end();
        return Points(found.begin(), found.end());
    };
    for (int line = 0; line < region.lineCount(); ++line) {
        const std::span<const RowRun> before = region.runsAfter(line - 1);
        while (!before.empty() && next != points.end() && next->y < region.lineV(line)) {
            sweep.cross(before, before, takeLine(next->y));
        }
        sweep.cross(before, region.runsAfter(line), takeLine(region.lineV(line)));
    }
    return std::move(sweep.triangles);
}

} // namespace vx
