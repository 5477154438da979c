#include "core/mesh/plane_mesh.h"

#include "core/base/scratch.h"
#include "core/mesh/outline.h"
#include "core/mesh/plane_colors.h"
#include "core/mesh/rectangles.h"

namespace vx {
namespace {

/// Adds the polygons of one group to a plane's mesh, with their charts.
class GroupCharter {
public:
    GroupCharter(const Project& project, const GridFaces& faces, const FacePlane& plane,
                 std::span<const FaceTile> tiles, PlaneMesh& mesh)
        : groupIndex_(tiles.front().group), group_(faces.groups[groupIndex_]),
          colors_(project, faces.weights, plane, tiles, group_.density), mesh_(mesh) {}

    void addRectangles(std::span<const PlaneRect> rectangles) {
        for (const PlaneRect& rectangle : rectangles) {
            if (group_.density == 0) {
                add(rectangle.corners(), groupChart());
            } else {
                const Texel* texel = colors_.quickTexel(rectangle);
                add(rectangle.corners(), texel != nullptr ? plainChart(*texel) : chartOver(rectangle, false));
            }
        }
    }

    void addTriangles(std::span<const PlaneTriangle> triangles) {
        std::vector<const PlaneTriangle*> varied;
        PlaneRect all{glm::ivec2(std::numeric_limits<int>::max()), glm::ivec2(std::numeric_limits<int>::min())};
        std::int64_t separateArea = 0;
        for (const PlaneTriangle& triangle : triangles) {
            if (group_.density == 0) {
                add(triangle, groupChart());
            } else if (const std::optional<Texel> texel = group_.hasRelief ? std::nullopt : soleTexel(triangle)) {
                add(triangle, plainChart(*texel));
            } else {
                const PlaneRect box = boundsOf(triangle);
                varied.push_back(&triangle);
                all = {glm::min(all.low, box.low), glm::max(all.high, box.high)};
                separateArea += PlaneRect{box.low - 1, box.high + 1}.area();
            }
        }
        // Long slivers share one chart; a few scattered triangles are cheaper with one each.
        const int shared = !varied.empty() && all.area() <= separateArea ? chartOver(all, true) : -1;
        for (const PlaneTriangle* triangle : varied) {
            add(*triangle, shared >= 0 ? shared : chartOver(boundsOf(*triangle), true));
        }
    }

private:
    static PlaneRect boundsOf(const PlaneTriangle& triangle) {
        return {glm::min(glm::min(triangle[0], triangle[1]), triangle[2]),
                glm::max(glm::max(triangle[0], triangle[1]), triangle[2])};
    }

    /// The cells of row `v` that a triangle overlaps.
    static PlaneRect rowOf(const PlaneTriangle& triangle, int v) {
        double low = std::numeric_limits<double>::infinity();
        double high = -low;
        for (int edge = 0; edge < 3; ++edge) {
            const glm::dvec2 a = triangle[edge];
            const glm::dvec2 b = triangle[(edge + 1) % 3];
            if (std::min(a.y, b.y) <= v && std::max(a.y, b.y) >= v + 1) {
                for (const int y : {v, v + 1}) {
                    const double u = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
                    low = std::min(low, u);
                    high = std::max(high, u);
                }
            }
        }
        return {{static_cast<int>(std::floor(low)), v}, {static_cast<int>(std::ceil(high)), v + 1}};
    }

    void add(std::span<const glm::ivec2> corners, int chart) {
        mesh_.polygons.push_back({groupIndex_, chart});
        for (const glm::ivec2 corner : corners) {
            mesh_.corners.push_back(corner);
        }
    }

    std::span<Texel> read(const PlaneRect& cells) {
        scratch_.assign(cells.area() * group_.density * group_.density, Texel{});
        colors_.read(cells, scratch_.data());
        return scratch_;
    }

    std::optional<Texel> soleTexel(const PlaneTriangle& triangle) {
        std::optional<Texel> sole;
        for (int v = boundsOf(triangle).low.y; v < boundsOf(triangle).high.y; ++v) {
            for (const Texel& texel : read(rowOf(triangle, v))) {
                if (sole && texel != *sole) {
                    return std::nullopt;
                }
                sole = texel;
            }
        }
        return sole;
    }

    int groupChart() { return group_.repeats() ? -1 : plainChart(Texel::of(group_.look, group_.look.tint)); }

    int plainChart(Texel texel) {
        texel.used = 1;
        int& recent = recentPlain_[texel.color.packed() * 0x9E3779B1U >> 26];
        if (recent == 0 || mesh_.texels[mesh_.charts[recent - 1].firstTexel] != texel) {
            recent = addChart({&texel, 1}, {1, 1}, {0, 0}) + 1;
        }
        return recent - 1;
    }

    /// Whole, however plain: tangents need a chart to have an area.
    int reliefChartOver(const PlaneRect& cells) {
        const glm::ivec2 size = cells.size() * group_.density;
        const std::size_t count = static_cast<std::size_t>(size.x) * size.y;
        scratch_.assign(2 * count, Texel{});
        colors_.read(cells, scratch_.data(), count);
        fillUnusedTexels(std::span(scratch_).first(count), size);
        fillUnusedTexels(std::span(scratch_).last(count), size);
        return addChart(scratch_, size, cells.low);
    }

    int chartOver(const PlaneRect& cells, bool hasGaps) {
        if (group_.hasRelief) {
            return reliefChartOver(cells);
        }
        std::span<Texel> texels = read(cells);
        glm::ivec2 size = cells.size() * group_.density;
        if (hasGaps) {
            fillUnusedTexels(texels, size);
        }
        if (std::equal(texels.begin() + size.x, texels.end(), texels.begin())) {
            size.y = 1;
        }
        bool rowsArePlain = true;
        for (int y = 0; y < size.y && rowsArePlain; ++y) {
            const auto row = texels.begin() + y * size.x;
            rowsArePlain = std::equal(row + 1, row + size.x, row);
        }
        if (rowsArePlain) {
            for (int y = 0; y < size.y; ++y) {
                texels[y] = texels[y * size.x];
            }
            size.x = 1;
        }
        return size == glm::ivec2(1) ? plainChart(texels[0]) : addChart(texels.first(size.x * size.y), size, cells.low);
    }

    int addChart(std::span<const Texel> texels, glm::ivec2 size, glm::ivec2 origin) {
        mesh_.charts.push_back({mesh_.texels.size(), size, origin, hashValues(texels, size.x), groupIndex_});
        mesh_.texels.insert(mesh_.texels.end(), texels.begin(), texels.end());
        return static_cast<int>(mesh_.charts.size()) - 1;
    }

    int groupIndex_;
    const FaceGroup& group_;
    PlaneColors colors_;
    PlaneMesh& mesh_;
    std::vector<Texel> scratch_;
    /// Charts of one texel, counted from 1, by a hash of the colour. The atlas merges the repeats that this misses.
    std::array<int, 64> recentPlain_{};
};

} // namespace

PlaneMesh rectanglesOf(const Project& project, const GridFaces& faces, const FacePlane& plane) {
    const Scratch<Region> region;
    const Scratch<RectangleSplitter> splitter;
    PlaneMesh mesh;
    for (const std::span<const FaceTile> tiles : plane.tilesByGroup()) {
        traceRegion(tiles, project.settings.resolution, *region);
        const std::span<const PlaneRect> rectangles = splitter->split(*region);
        if (mesh.polygons.empty()) {
            mesh.polygons.reserve(rectangles.size());
            mesh.corners.reserve(4 * rectangles.size());
        }
        GroupCharter(project, faces, plane, tiles, mesh).addRectangles(rectangles);
    }
    return mesh;
}

std::vector<glm::ivec2> cornersOf(const FacePlane& plane, int resolution) {
    Region region;
    std::vector<glm::ivec2> corners;
    for (const std::span<const FaceTile> tiles : plane.tilesByGroup()) {
        traceRegion(tiles, resolution, region);
        collectCorners(region, corners);
    }
    return corners;
}

PlaneMesh trianglesOf(const Project& project, const GridFaces& faces, const FacePlane& plane,
                      std::span<const glm::ivec2> points) {
    Region region;
    PlaneMesh mesh{.cornersPerPolygon = 3};
    for (const std::span<const FaceTile> tiles : plane.tilesByGroup()) {
        traceRegion(tiles, project.settings.resolution, region);
        GroupCharter(project, faces, plane, tiles, mesh).addTriangles(triangulate(region, points));
    }
    return mesh;
}

} // namespace vx
