#include "core/engine/lightmap_layout.h"

#include "core/base/text.h"
#include "core/engine/engine_options.h"

namespace vx {
namespace {

constexpr double leastPixelsEach = 16;

/// A polygon laid flat, with its longest edge along x.
struct LightChart {
    glm::vec2* points = nullptr;
    int count = 0;
    glm::dvec2 extent{0};
    glm::ivec2 corner{0};
};

LightChart layFlat(const LightmapMesh& source, MeshPart& part, std::size_t first) {
    LightChart chart{&part.lightPoints[first], part.cornersPerPolygon};
    const auto corner = [&](int index) {
        return glm::dvec3(source.mesh->positions[part.corners[first + index % chart.count].position]) * source.scale;
    };
    int longest = 0;
    for (int edge = 1; edge < chart.count; ++edge) {
        if (glm::distance(corner(edge), corner(edge + 1)) > glm::distance(corner(longest), corner(longest + 1))) {
            longest = edge;
        }
    }
    const glm::dvec3 along = glm::normalize(corner(longest + 1) - corner(longest));
    for (int index = 0; index < chart.count; ++index) {
        const glm::dvec3 offset = corner(index) - corner(longest);
        chart.points[index] = {glm::dot(offset, along), glm::length(glm::cross(offset, along))};
        chart.extent = glm::max(chart.extent, glm::dvec2(chart.points[index]));
    }
    return chart;
}

/// On shelves. The charts come tallest first.
bool placeCharts(std::vector<LightChart>& charts, double density, int side) {
    glm::ivec2 cursor(0);
    int bottom = 0;
    for (LightChart& chart : charts) {
        const glm::ivec2 size = glm::ivec2(glm::ceil(glm::min(chart.extent * density, 1e6))) + 2 * lightmapMargin;
        cursor = cursor.x + size.x > side ? glm::ivec2(0, bottom) : cursor;
        chart.corner = cursor + lightmapMargin;
        cursor.x += size.x;
        bottom = std::max(bottom, cursor.y + size.y);
        if (std::max(cursor.x, bottom) > side) {
            return false;
        }
    }
    return true;
}

} // namespace

Result<> checkLightmapFaces(std::size_t count) {
    if (leastPixelsEach * static_cast<double>(count) > lightmapSizeOption.high * lightmapSizeOption.high) {
        return fail(say("it has %1, too many for a lightmap of 8192 pixels", counted(count, "face")));
    }
    return {};
}

Result<int> layOutLightmap(std::span<const LightmapMesh> meshes, int largest) {
    std::vector<LightChart> charts;
    double area = 0;
    double paddedArea = 0;
    for (const LightmapMesh& source : meshes) {
        for (MeshPart& part : source.mesh->parts) {
            part.lightPoints.resize(part.corners.size());
            for (std::size_t first = 0; first < part.corners.size(); first += part.cornersPerPolygon) {
                const glm::dvec2 extent = charts.emplace_back(layFlat(source, part, first)).extent;
                area += extent.x * extent.y;
                paddedArea += (extent.x + 4 * lightmapMargin) * (extent.y + 4 * lightmapMargin);
            }
        }
    }
    const auto sideFor = [](double pixels) { return std::exp2(std::ceil(std::log2(std::max(pixels, 1.0)) / 2)); };
    VX_TRY(checkLightmapFaces(charts.size()));
    const double needed = sideFor(leastPixelsEach * static_cast<double>(charts.size()));
    const auto side =
        static_cast<int>(std::max({std::min<double>(sideFor(paddedArea), largest), needed, lightmapSizeOption.low}));
    std::ranges::stable_sort(charts, std::greater{},
                             [](const LightChart& chart) { return std::pair(chart.extent.y, chart.extent.x); });
    double density = side / std::sqrt(std::max(area, 1e-9));
    while (!placeCharts(charts, density, side)) {
        density *= 0.96;
    }
    for (const LightChart& chart : charts) {
        for (glm::vec2& point : std::span(chart.points, chart.count)) {
            point = (glm::dvec2(chart.corner) + glm::dvec2(point) * density) / static_cast<double>(side);
        }
    }
    return side;
}

} // namespace vx
