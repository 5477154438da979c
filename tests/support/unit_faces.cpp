#include "tests/support/unit_faces.h"

namespace vx::test {
namespace {

/// Off centre, so that it lies on no diagonal and on no border between texels.
constexpr glm::dvec2 samplePoint{0.5137123, 0.5291777};

void addFace(UnitFaces& faces, glm::ivec3 cell, Direction direction, Color color) {
    faces.insert({{cell.x, cell.y, cell.z, indexOf(direction)}, color});
}

Color colorByRule(const Project& project, const FaceLook& look, glm::ivec3 cell, Direction direction) {
    const glm::dvec3 point = glm::dvec3(cell) + pointInPlane(axisOf(direction), 0.0, samplePoint.x, samplePoint.y);
    return surfaceColor(look, colorTexture(project, look),
                        imagePoint(look, direction, point / static_cast<double>(project.settings.resolution)));
}

void addTriangle(UnitFaces& faces, const Mesh& mesh, const Image& image,
                 const std::array<MeshPart::Corner, 3>& corners) {
    const glm::ivec3 a = mesh.positions[corners[0].position];
    const glm::ivec3 b = mesh.positions[corners[1].position];
    const glm::ivec3 c = mesh.positions[corners[2].position];
    const glm::dvec3 normal = glm::cross(glm::dvec3(b - a), glm::dvec3(c - a));
    const int axis = normal.x != 0 ? 0 : (normal.y != 0 ? 1 : 2);
    const auto flat = [&](glm::dvec3 point) {
        return glm::dvec2(point[planeAxes(axis)[0]], point[planeAxes(axis)[1]]);
    };
    const glm::dmat2 toWeights = glm::inverse(glm::dmat2(flat(b - a), flat(c - a)));
    Box cells{glm::min(glm::min(a, b), c), glm::max(glm::max(a, b), c)};
    cells.low[axis] -= normal[axis] > 0 ? 1 : 0;
    cells.high[axis] = cells.low[axis] + 1;
    cells.forEach([&](glm::ivec3 cell) {
        const glm::dvec2 weights = toWeights * (flat(cell - a) + samplePoint);
        if (weights.x > 0 && weights.y > 0 && weights.x + weights.y < 1) {
            const auto pointOf = [&](int corner) {
                return glm::dvec2(mesh.texturePoints[corners[corner].texturePoint]);
            };
            const glm::dvec2 point =
                pointOf(0) + weights.x * (pointOf(1) - pointOf(0)) + weights.y * (pointOf(2) - pointOf(0));
            addFace(faces, cell, directionAlong(axis, normal[axis] > 0),
                    Texture{&image, {0, 0, image.width, image.height}}.sample(point));
        }
    });
}

} // namespace

UnitFaces facesByRule(const Project& project, const Grid& grid, const std::optional<Box>& clip) {
    const int resolution = project.settings.resolution;
    const BlockResolver resolver(project);
    std::map<glm::ivec3, ResolvedBlock, PositionLess> blocks;
    grid.forEachBlock([&](glm::ivec3 at, const Block& block) { blocks[at] = resolver.resolve(block); });
    const auto cellAt = [&](glm::ivec3 cell) -> std::pair<const ResolvedBlock*, CellValue> {
        const auto found = blocks.find(cell >> project.settings.cellShift());
        if (found == blocks.end() || found->second.render == RenderMode::Billboard || (clip && !clip->contains(cell))) {
            return {nullptr, emptyCell};
        }
        return {&found->second, found->second.shape->value(cell & (resolution - 1))};
    };
    UnitFaces faces;
    grid.bounds().scaled(resolution).forEach([&](glm::ivec3 cell) {
        const auto [block, value] = cellAt(cell);
        for (int index = 0; index < 6 && value != emptyCell; ++index) {
            const Direction direction = allDirections[index];
            const auto [other, otherValue] = cellAt(cell + normalOf(direction));
            if (otherValue == emptyCell ||
                !hidesFace(other == block ? hidingWithin(*block) : hidingBetween(*block, *other),
                           other->isGlass(otherValue), block->isGlass(value))) {
                addFace(faces, cell, direction,
                        colorByRule(project, faceLook(*block, value, cell.y & (resolution - 1), direction), cell,
                                    direction));
            }
        }
    });
    return faces;
}

UnitFaces facesOfMesh(const SceneMesh& scene, const Mesh& mesh) {
    UnitFaces faces;
    for (const MeshPart& part : mesh.parts) {
        for (std::size_t first = 0; first < part.corners.size() && part.normal < 6; first += part.cornersPerPolygon) {
            for (int last = 2; last < part.cornersPerPolygon; ++last) {
                addTriangle(faces, mesh, *scene.materials[part.material].map(MapKind::Color),
                            {part.corners[first], part.corners[first + last - 1], part.corners[first + last]});
            }
        }
    }
    return faces;
}

UnitFaces facesOfViewMesh(const Project& project, const ViewMesh& mesh, glm::ivec3 firstBlock) {
    UnitFaces faces;
    for (const ViewQuad& quad : mesh.quads) {
        const glm::ivec3 a(quad.corner(0));
        const glm::ivec3 c(quad.corner(2));
        const int axis = axisOf(quad.direction);
        const bool positive = glm::cross(glm::dvec3(quad.corner(1) - a), glm::dvec3(c - a))[axis] > 0;
        Box cells{glm::min(a, c), glm::max(a, c)};
        cells.low[axis] -= positive ? 1 : 0;
        cells.high[axis] = cells.low[axis] + 1;
        cells.moved(firstBlock * project.settings.resolution).forEach([&](glm::ivec3 cell) {
            addFace(faces, cell, directionAlong(axis, positive),
                    colorByRule(project, mesh.looks[quad.look], cell, quad.direction));
        });
    }
    return faces;
}

int countOpenEdges(const Mesh& mesh) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> balance;
    for (const MeshPart& part : mesh.parts) {
        for (std::size_t corner = 0; corner < part.corners.size(); ++corner) {
            const std::size_t next =
                (corner + 1) % part.cornersPerPolygon == 0 ? corner + 1 - part.cornersPerPolygon : corner + 1;
            const std::uint32_t from = part.corners[corner].position;
            const std::uint32_t to = part.corners[next].position;
            balance[std::minmax(from, to)] += from < to ? 1 : -1;
        }
    }
    int open = 0;
    for (const auto& [edge, count] : balance) {
        open += std::abs(count);
    }
    return open;
}

} // namespace vx::test
