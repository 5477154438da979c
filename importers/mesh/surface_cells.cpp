#include "importers/mesh/surface_cells.h"

namespace vx {
namespace {

struct SurfacePiece {
    glm::ivec3 cell{0};
    SurfaceCell look;
};

/// A slope of 45 degrees counts as the top.
Direction facingOf(glm::dvec3 normal) {
    const glm::dvec3 lean = glm::abs(normal) * glm::dvec3(1.001, 1.002, 1);
    const int axis = lean.x >= lean.y && lean.x >= lean.z ? 0 : (lean.y >= lean.z ? 1 : 2);
    return directionAlong(axis, normal[axis] > 0);
}

/// Calls `visit` with each run of pieces that have the same key.
template <class Key, class Visit>
void forEachRunOf(std::span<const SurfacePiece> pieces, const Key& key, const Visit& visit) {
    for (auto start = pieces.begin(), end = start; start != pieces.end(); start = end) {
        end = std::find_if(start, pieces.end(), [&](const SurfacePiece& piece) { return key(piece) != key(*start); });
        visit(std::span(start, end));
    }
}

SurfaceCell summed(std::span<const SurfacePiece> pieces) {
    SurfaceCell sum = pieces[0].look;
    for (const SurfacePiece& piece : pieces.subspan(1)) {
        sum.area += piece.look.area;
    }
    return sum;
}

/// The side with the most area, in its commonest colour. How faces were cut into triangles plays no part.
SurfaceCell largestSide(std::span<const SurfacePiece> pieces) {
    std::optional<SurfaceCell> best;
    const auto sideOf = [](const SurfacePiece& piece) { return std::pair(piece.look.material, piece.look.facing); };
    forEachRunOf(pieces, sideOf, [&](std::span<const SurfacePiece> side) {
        SurfaceCell commonest;
        forEachRunOf(
            side, [](const SurfacePiece& piece) { return piece.look.color; },
            [&](auto alike) {
                const SurfaceCell sum = summed(alike);
                commonest = commonest.area == 0 || sum.area > 1.01F * commonest.area ? sum : commonest;
            });
        commonest.area = summed(side).area;
        best = !best || commonest.outweighs(*best) ? commonest : *best;
    });
    return *best;
}

SurfaceCell meanOfPoints(std::span<const SurfacePiece> points) {
    glm::dvec4 sum(0);
    for (const auto& [cell, look] : points) {
        sum += glm::dvec4(look.color.r, look.color.g, look.color.b, look.color.a);
    }
    return {1, colorOfFractions(sum / (255.0 * static_cast<double>(points.size())), ColorSpace::Srgb)};
}

} // namespace

bool SurfaceCell::outweighs(const SurfaceCell& other) const {
    const auto rank = [](const SurfaceCell& cell) {
        return std::tuple(std::lround(cell.area * 100 + 0.137), cell.facing == Direction::Top, cell.material,
                          cell.facing, cell.color);
    };
    return rank(*this) > rank(other);
}

SurfaceCells cellsOnSurface(const VisibleSurface& surface, const MeshColors& colors, const Box& bounds,
                            const Progress& progress) {
    std::vector<SurfacePiece> pieces;
    const auto add = [&](glm::ivec3 cell, const MeshFace& face, glm::dvec3 weights, SurfaceCell look) {
        look.color = colors.at(face, weights);
        look.material = face.part->material;
        if (look.color.a != 0) {
            pieces.push_back({glm::clamp(cell, bounds.low, bounds.high - 1), look});
        }
    };
    for (const SurfaceSpot& point : surface.points) {
        add(glm::floor(point.at), point.face, point.weights, {});
    }
    for (std::size_t index = 0; index < surface.triangles.size() && !progress.cancelled(); ++index) {
        const Triangle& triangle = surface.triangles[index];
        const glm::dvec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
        const double length = glm::length(normal);
        if (length < 1e-12) {
            continue;
        }
        const bool sheet = surface.walls[index] == VisibleSurface::Wall::None;
        // A face on the border between two cells belongs to the one behind it.
        const glm::dvec3 inward = normal * (-1e-4 / length);
        forEachPiece({{triangle[0] + inward, triangle[1] + inward, triangle[2] + inward}, 3},
                     [&](glm::ivec3 cell, glm::dvec3 centre, double area) {
                         if (area >= std::min(1e-3, length / 100)) {
                             add(cell, surface.faces[index], weightsIn(triangle, centre),
                                 {static_cast<float>(area), {}, facingOf(normal), sheet});
                         }
                         return !progress.cancelled(); // One triangle may cover millions of cells.
                     });
        if (index % 1024 == 0) {
            progress.report(static_cast<double>(index) / static_cast<double>(surface.triangles.size()));
        }
    }
    if (progress.cancelled()) {
        return {};
    }
    std::ranges::sort(pieces, {}, [](const SurfacePiece& piece) {
        const auto& [cell, look] = piece;
        return std::tuple(cell.z, cell.y, cell.x, look.material, look.facing, look.color.packed());
    });
    SurfaceCells cells;
    forEachRunOf(
        pieces, [](const SurfacePiece& piece) { return piece.cell; },
        [&](auto inCell) {
            cells[inCell[0].cell] = surface.points.empty() ? largestSide(inCell) : meanOfPoints(inCell);
        });
    return cells;
}

} // namespace vx
