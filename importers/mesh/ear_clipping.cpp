#include "importers/mesh/ear_clipping.h"

namespace vx {
namespace {

class EarClipper {
public:
    EarClipper(std::span<const glm::dvec3> positions, std::span<const std::uint32_t> corners) {
        const auto at = [&](std::size_t corner) { return positions[corners[corner]] - positions[corners[0]]; };
        glm::dvec3 normal(0);
        for (std::size_t corner = 2; corner < corners.size(); ++corner) {
            normal += glm::cross(at(corner - 1), at(corner));
        }
        const glm::dvec3 lean = glm::abs(normal);
        const int axis = lean.x >= lean.y && lean.x >= lean.z ? 0 : (lean.y >= lean.z ? 1 : 2);
        const int second = normal[axis] < 0 ? 1 : 2;
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            ring_.push_back({{at(corner)[(axis + 3 - second) % 3], at(corner)[(axis + second) % 3]},
                             corners[corner],
                             (corner + corners.size() - 1) % corners.size(),
                             (corner + 1) % corners.size()});
        }
    }

    void clip(std::vector<glm::uvec3>& triangles) {
        for (Corner& corner : ring_) {
            corner.ear = isEar(corner);
        }
        std::size_t tip = 1; // A convex quad is then cut from its first corner to its third, as viewers cut it.
        for (std::size_t left = ring_.size(); left >= 3; --left) {
            for (std::size_t tried = 0; tried < left && !ring_[tip].ear; ++tried) {
                tip = ring_[tip].after;
            }
            Corner& before = ring_[ring_[tip].before];
            Corner& after = ring_[ring_[tip].after];
            triangles.emplace_back(before.vertex, ring_[tip].vertex, after.vertex);
            after.before = ring_[tip].before;
            before.after = tip = ring_[tip].after;
            before.ear = isEar(before);
            after.ear = isEar(after);
        }
    }

private:
    struct Corner {
        /// The ring runs counter-clockwise in this plane.
        glm::dvec2 at{0};
        std::uint32_t vertex = 0;
        std::size_t before = 0;
        std::size_t after = 0;
        bool ear = false;
    };

    static double turn(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
        return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    }

    bool isEar(const Corner& tip) const {
        const glm::dvec2 a = ring_[tip.before].at;
        const glm::dvec2 c = ring_[tip.after].at;
        if (const double bend = turn(a, tip.at, c); bend <= 0) {
            return bend == 0;
        }
        for (std::size_t other = ring_[tip.after].after; other != tip.before; other = ring_[other].after) {
            const glm::dvec2 p = ring_[other].at;
            if (p != a && p != tip.at && p != c && turn(a, tip.at, p) >= 0 && turn(tip.at, c, p) >= 0 &&
                turn(c, a, p) >= 0) {
                return false;
            }
        }
        return true;
    }

    std::vector<Corner> ring_;
};

} // namespace

void clipEars(std::span<const glm::dvec3> positions, std::span<const std::uint32_t> corners,
              std::vector<glm::uvec3>& triangles) {
    EarClipper(positions, corners).clip(triangles);
}

} // namespace vx
