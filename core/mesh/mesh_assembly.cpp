#include "core/mesh/mesh_assembly.h"

#include "core/mesh/vertex_welder.h"

#include <numeric>

namespace vx {
namespace {

/// By direction.
std::array<std::size_t, 6> countCorners(const GridSurface& surface) {
    std::array<std::size_t, 6> corners{};
    for (std::size_t plane = 0; plane < surface.planes.size(); ++plane) {
        corners[indexOf(surface.faces.planes[plane].direction)] += surface.planes[plane].corners.size();
    }
    return corners;
}

class MeshAssembler {
public:
    MeshAssembler(const GridSurface& surface, std::span<const Chart> charts, std::span<const ChartPlace> places,
                  std::span<const MeshMaterial> materials, int resolution, bool weld)
        : surface_(surface), charts_(charts), places_(places), materials_(materials), resolution_(resolution),
          cornerCounts_(countCorners(surface)),
          positions_({surface.cells.low, surface.cells.high + 1},
                     std::reduce(cornerCounts_.begin(), cornerCounts_.end()), weld) {}

    Mesh assemble() && {
        for (std::size_t plane = 0; plane < surface_.planes.size(); ++plane) {
            addPlane(surface_.faces.planes[plane], surface_.planes[plane], surface_.chartNumbers[plane]);
        }
        for (const PlacedBillboard& billboard : surface_.faces.billboards) {
            addBillboard(billboard);
        }
        Mesh mesh{.texturePoints = std::move(texturePoints_).values()};
        for (auto& [key, part] : parts_) {
            mesh.parts.push_back(std::move(part));
        }
        std::move(positions_).finish(mesh);
        return mesh;
    }

private:
    MeshPart& partFor(int material, int normal, int cornersPerPolygon) {
        if (lastPart_ == nullptr || lastPart_->material != material || lastPart_->normal != normal) {
            lastPart_ = &parts_.try_emplace({material, normal}, material, normal, cornersPerPolygon).first->second;
            if (material == 0 && normal < 6) {
                lastPart_->corners.reserve(cornerCounts_[normal]); // It usually takes nearly all.
            }
        }
        return *lastPart_;
    }

    /// `texels` counts from the chart's corner. An axis of one texel maps to that texel's centre.
    std::uint32_t pointInChart(std::uint32_t chart, glm::ivec2 texels) {
        const Image& page = *materials_[places_[chart].page].map(MapKind::Color);
        const glm::bvec2 thin =
            charts_[chart].hasRelief ? glm::bvec2(false) : glm::equal(charts_[chart].size, glm::ivec2(1));
        const glm::vec2 within = glm::mix(glm::vec2(texels), glm::vec2(0.5F), thin);
        return texturePoints_.numberOf((glm::vec2(places_[chart].corner) + within) /
                                       glm::vec2(page.width, page.height));
    }

    /// Numbers the positions of a plane's corners, in the order in which its polygons go round seen from outside.
    void weldCorners(const FacePlane& plane, const PlaneMesh& mesh) {
        const int axis = axisOf(plane.direction);
        const int count = mesh.cornersPerPolygon;
        const bool reversed = !keepsWinding(plane.direction);
        planePositions_.resize(mesh.corners.size());
        planeNumbers_.resize(mesh.corners.size());
        for (std::size_t first = 0; first < mesh.corners.size(); first += count) {
            for (int step = 0; step < count; ++step) {
                const glm::ivec2 corner = mesh.corners[first + (reversed ? count - 1 - step : step)];
                planePositions_[first + step] = pointInPlane(axis, plane.depth, corner.x, corner.y);
            }
        }
        positions_.numberAll(planePositions_, planeNumbers_);
    }

    void addPlane(const FacePlane& plane, const PlaneMesh& mesh, std::span<const std::uint32_t> chartNumbers) {
        constexpr std::uint32_t unknown = ~0U;
        const int count = mesh.cornersPerPolygon;
        const bool reversed = !keepsWinding(plane.direction);
        plainPoints_.assign(mesh.charts.size(), unknown);
        weldCorners(plane, mesh);
        const std::uint32_t* position = planeNumbers_.data();
        const glm::ivec2* corners = mesh.corners.data();
        for (const PlaneMesh::Polygon& polygon : mesh.polygons) {
            const FaceGroup& group = surface_.faces.groups[polygon.group];
            std::array<std::uint32_t, 4> points{};
            int material = surface_.groupMaterials[polygon.group];
            if (polygon.chart < 0) {
                points = repeatingPoints(group.look, plane.direction, {corners, corners + count});
            } else {
                const PlaneMesh::LocalChart& chart = mesh.charts[polygon.chart];
                const std::uint32_t number = chartNumbers[polygon.chart];
                material = places_[number].page;
                if (chart.size == glm::ivec2(1) && !group.hasRelief) {
                    std::uint32_t& point = plainPoints_[polygon.chart];
                    point = point == unknown ? pointInChart(number, {0, 0}) : point;
                    points.fill(point);
                } else {
                    for (int corner = 0; corner < count; ++corner) {
                        points[corner] = pointInChart(number, (corners[corner] - chart.origin) * group.density);
                    }
                }
            }
            MeshPart& part = partFor(material, indexOf(plane.direction), count);
            for (int step = 0; step < count; ++step) {
                part.corners.push_back({*position++, points[reversed ? count - 1 - step : step]});
            }
            corners += count;
        }
    }

    std::array<std::uint32_t, 4> repeatingPoints(const FaceLook& look, Direction direction,
                                                 std::span<const glm::ivec2> corners) {
        std::array<glm::dvec2, 4> inImage{};
        glm::dvec2 low(std::numeric_limits<double>::infinity());
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const glm::dvec3 point = pointInPlane(axisOf(direction), 0, corners[corner].x, corners[corner].y);
            inImage[corner] = imagePoint(look, direction, point / static_cast<double>(resolution_));
            low = glm::min(low, inImage[corner]);
        }
        // Whole repeats are dropped, so that coordinates stay small and precise however far out the face lies.
        std::array<std::uint32_t, 4> points{};
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            points[corner] = texturePoints_.numberOf(glm::vec2(inImage[corner] - glm::floor(low)) + 0.0F);
        }
        return points;
    }

    void addBillboard(const PlacedBillboard& billboard) {
        const bool textured = surface_.faces.groups[billboard.group].repeats();
        const std::uint32_t chart = surface_.groupCharts[billboard.group];
        for (int normal = 6; normal < meshNormalCount; ++normal) {
            MeshPart& part =
                partFor(textured ? surface_.groupMaterials[billboard.group] : places_[chart].page, normal, 4);
            const glm::ivec3 rightward = turnedVector(glm::ivec3(glm::sign(meshNormal(normal))), 1);
            for (const glm::ivec2 corner : PlaneRect{{0, 0}, {1, 1}}.corners()) {
                const glm::ivec3 offset =
                    glm::max(corner.x == 1 ? rightward : -rightward, 0) + glm::ivec3(0, corner.y, 0);
                const glm::ivec3 position = (billboard.block + offset) * resolution_ - glm::ivec3(0, billboard.drop, 0);
                std::uint32_t number = 0;
                positions_.numberAll({&position, 1}, {&number, 1});
                part.corners.push_back({number, textured ? texturePoints_.numberOf({corner.x, 1 - corner.y})
                                                         : pointInChart(chart, {0, 0})});
            }
        }
    }

    const GridSurface& surface_;
    std::span<const Chart> charts_;
    std::span<const ChartPlace> places_;
    std::span<const MeshMaterial> materials_;
    int resolution_;
    std::array<std::size_t, 6> cornerCounts_;
    VertexWelder positions_;
    Numbering<glm::vec2, TexturePointHash> texturePoints_;
    /// By material and normal.
    std::map<std::pair<int, int>, MeshPart> parts_;
    MeshPart* lastPart_ = nullptr;
    /// For the plane at hand: the texture point of each chart of one texel.
    std::vector<std::uint32_t> plainPoints_;
    std::vector<glm::ivec3> planePositions_;
    std::vector<std::uint32_t> planeNumbers_;
};

} // namespace

Mesh assembleMesh(const GridSurface& surface, std::span<const Chart> charts, std::span<const ChartPlace> places,
                  std::span<const MeshMaterial> materials, int resolution, bool weld) {
    return MeshAssembler(surface, charts, places, materials, resolution, weld).assemble();
}

} // namespace vx
