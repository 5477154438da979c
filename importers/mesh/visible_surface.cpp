#include "importers/mesh/visible_surface.h"

#include "core/base/hash.h"
#include "core/base/numbering.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "importers/common/import_limits.h"

#include <numeric>

namespace vx {
namespace {

struct ShellVertex {
    glm::dvec3 at{0};
    std::uint64_t node = 0;

    bool operator==(const ShellVertex&) const = default;
};

struct ShellVertexHash {
    std::size_t operator()(const ShellVertex& vertex) const { return hashValues<ShellVertex>({&vertex, 1}); }
};

/// Joins triangles of one node that share a corner.
class Shells {
public:
    /// Returns a member of the triangle's shell.
    std::uint32_t add(const Triangle& triangle, std::uint32_t node) {
        const std::uint32_t first = memberAt(triangle[0], node);
        for (const int corner : {1, 2}) {
            const std::uint32_t other = rootOf(memberAt(triangle[corner], node));
            parents_[other] = rootOf(first);
        }
        return first;
    }
    std::uint32_t rootOf(std::uint32_t member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }
    std::size_t memberCount() const { return parents_.size(); }

private:
    std::uint32_t memberAt(glm::dvec3 at, std::uint32_t node) {
        const std::uint32_t member = members_.numberOf({at + 0.0, node});
        if (member == parents_.size()) {
            parents_.push_back(member);
        }
        return member;
    }

    Numbering<ShellVertex, ShellVertexHash> members_;
    std::vector<std::uint32_t> parents_;
};

class SurfaceFinder {
public:
    SurfaceFinder(VisibleSurface& surface, const MeshColors& colors) : surface_(surface), colors_(colors) {
        for (auto& [low, high] : surface.ends) {
            low.at = glm::dvec3(std::numeric_limits<double>::infinity());
            high.at = -low.at;
        }
    }

    void gather(const LooseMesh& mesh) {
        std::size_t triangles = 0;
        std::size_t points = 0;
        for (const LooseMesh::Node& node : mesh.nodes) {
            triangles += mesh.parts[node.part].triangles.size();
            points += mesh.parts[node.part].positions.size();
        }
        if (triangles > limits::meshTriangles || (triangles == 0 && points > limits::meshTriangles)) {
            refuse(say("the mesh has more than the limit of %1",
                       counted(limits::meshTriangles, triangles > 0 ? "triangle" : "point")));
        }
        std::vector<std::optional<bool>> holes(mesh.parts.size());
        for (std::uint32_t node = 0; node < mesh.nodes.size(); ++node) {
            const auto& [transform, index] = mesh.nodes[node];
            const LooseMesh::Part& part = mesh.parts[index];
            for (std::uint32_t vertex = 0; triangles == 0 && vertex < part.positions.size(); ++vertex) {
                reach(surface_.points.emplace_back(placed(transform, part.positions[vertex]),
                                                   MeshFace{&part, glm::uvec3(vertex), node}));
            }
            if (!part.triangles.empty()) {
                holes[index] = holes[index] ? *holes[index] : colors_.mayHaveHoles(part);
                addTriangles(part, transform, node, *holes[index]);
            }
        }
        if (surface_.triangles.empty() && surface_.points.empty()) {
            refuse("the mesh is empty: it has no faces");
        }
    }

    /// Samples the faces that may be clear, more finely than the cells will.
    void findHoles(const std::function<double(double)>& cellsAcross, const Progress& progress) {
        if (doubtful_.empty()) {
            return;
        }
        const double longest = std::max({high_.x - low_.x, high_.y - low_.y, high_.z - low_.z});
        double area = 0;
        for (const std::size_t index : doubtful_) {
            area += areaOf(surface_.triangles[index]);
        }
        constexpr double fewestSamples = 1 << 14;
        constexpr double mostSamples = 1 << 22;
        const double scale = std::min(std::clamp(2 * cellsAcross(longest) / longest, std::sqrt(fewestSamples / area),
                                                 std::sqrt(mostSamples / area)),
                                      limits::meshSide / longest);
        Shells shells;
        std::vector<std::pair<std::uint32_t, double>> clearAreas;
        for (std::size_t done = 0; done < doubtful_.size() && !progress.cancelled(); ++done) {
            const std::size_t index = doubtful_[done];
            clearAreas.emplace_back(shells.add(surface_.triangles[index], surface_.faces[index].node),
                                    clearAreaOf(index, scale));
        }
        // A few clear texels at the rim of a texture's island do not make a solid hollow.
        constexpr double holedShare = 0.002;
        std::vector<double> excess(shells.memberCount());
        for (std::size_t done = 0; done < clearAreas.size(); ++done) {
            excess[shells.rootOf(clearAreas[done].first)] +=
                clearAreas[done].second - holedShare * areaOf(surface_.triangles[doubtful_[done]]);
        }
        for (std::size_t done = 0; done < clearAreas.size(); ++done) {
            if (excess[shells.rootOf(clearAreas[done].first)] > 0) {
                surface_.walls[doubtful_[done]] = VisibleSurface::Wall::None;
            }
        }
        snapEnds(1 / scale);
    }

private:
    static glm::dvec3 placed(const glm::dmat4& transform, glm::dvec3 position) {
        const glm::dvec3 at = transform * glm::dvec4(position, 1);
        if (!(glm::length(at) < 1e30)) {
            refuse("the mesh lies too far from the origin");
        }
        return at;
    }

    void addTriangles(const LooseMesh::Part& part, const glm::dmat4& transform, std::uint32_t node, bool holes) {
        const bool mirrored = glm::determinant(glm::dmat3(transform)) < 0;
        for (glm::uvec3 corners : part.triangles) {
            corners = mirrored ? glm::uvec3(corners.x, corners.z, corners.y) : corners;
            const auto at = [&](int corner) { return placed(transform, part.positions[corners[corner]]); };
            const Triangle triangle{at(0), at(1), at(2)};
            if (areaOf(triangle) < 1e-60) {
                continue;
            }
            const MeshFace face{&part, corners, node};
            const bool glass = colors_.at(face, glm::dvec3(1.0 / 3)).a < 255;
            surface_.triangles.push_back(triangle);
            surface_.faces.push_back(face);
            surface_.walls.push_back(glass ? VisibleSurface::Wall::Glass : VisibleSurface::Wall::Opaque);
            for (const glm::dvec3 corner : triangle) {
                low_ = glm::min(low_, corner);
                high_ = glm::max(high_, corner);
            }
            if (holes) {
                doubtful_.push_back(surface_.faces.size() - 1);
            } else {
                reachCorners(triangle, face);
            }
        }
    }

    void reach(const SurfaceSpot& spot) {
        for (int axis = 0; axis < 3; ++axis) {
            auto& [low, high] = surface_.ends[axis];
            low = spot.at[axis] < low.at[axis] ? spot : low;
            high = spot.at[axis] > high.at[axis] ? spot : high;
        }
    }

    void reachCorners(const Triangle& triangle, const MeshFace& face) {
        for (int corner = 0; corner < 3; ++corner) {
            glm::dvec3 weights(0.001); // A little inside, where the texture is the face's own.
            weights[corner] = 0.998;
            reach({triangle[corner], face, weights});
        }
    }

    double clearAreaOf(std::size_t index, double scale) {
        Triangle inSamples = surface_.triangles[index];
        for (glm::dvec3& corner : inSamples) {
            corner = (corner - low_) * scale;
        }
        double clear = 0;
        forEachPiece({{inSamples[0], inSamples[1], inSamples[2]}, 3}, [&](glm::ivec3, glm::dvec3 centre, double area) {
            if (area > 1e-6 * std::min(areaOf(inSamples), 1.0)) {
                const SurfaceSpot spot{low_ + centre / scale, surface_.faces[index], weightsIn(inSamples, centre)};
                if (colors_.at(spot.face, spot.weights).a == 0) {
                    clear += area;
                } else {
                    reach(spot);
                }
            }
            return true;
        });
        if (clear == 0) {
            reachCorners(surface_.triangles[index], surface_.faces[index]);
        }
        return clear / (scale * scale);
    }

    /// A sample beside the edge of the mesh stands for that edge.
    void snapEnds(double step) {
        for (int axis = 0; axis < 3; ++axis) {
            auto& [low, high] = surface_.ends[axis];
            if (low.face.part != nullptr) {
                low.at[axis] = low.at[axis] - low_[axis] < step ? low_[axis] : low.at[axis];
                high.at[axis] = high_[axis] - high.at[axis] < step ? high_[axis] : high.at[axis];
            }
        }
    }

    VisibleSurface& surface_;
    const MeshColors& colors_;
    /// Around all triangles, whether they show or not.
    glm::dvec3 low_{std::numeric_limits<double>::max()};
    glm::dvec3 high_{std::numeric_limits<double>::lowest()};
    /// The triangles that may have holes.
    std::vector<std::size_t> doubtful_;
};

} // namespace

VisibleSurface::VisibleSurface(const LooseMesh& mesh, const MeshColors& colors,
                               const std::function<double(double)>& cellsAcross, const Progress& progress) {
    SurfaceFinder finder(*this, colors);
    finder.gather(mesh);
    finder.findHoles(cellsAcross, progress);
    if (ends[0][0].face.part == nullptr && !progress.cancelled()) {
        refuse("the mesh is empty: all of its faces are fully clear");
    }
}

glm::dvec3 weightsIn(const Triangle& triangle, glm::dvec3 point) {
    const glm::dvec3 first = triangle[1] - triangle[0];
    const glm::dvec3 second = triangle[2] - triangle[0];
    const glm::dvec3 normal = glm::cross(first, second);
    const double u = glm::dot(glm::cross(point - triangle[0], second), normal) / glm::dot(normal, normal);
    const double v = glm::dot(glm::cross(first, point - triangle[0]), normal) / glm::dot(normal, normal);
    return {1 - u - v, u, v};
}

} // namespace vx
