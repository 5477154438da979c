#include "core/view/detail_choice.h"

#include "core/base/numbering.h"
#include "core/model/bounds.h"

#include <utility>

namespace vx {
namespace {

/// What the camera does not see may be this much coarser.
constexpr double unseenSlack = 6;
constexpr std::int64_t trianglesWorthSorting = 4000;

struct NodeHash {
    std::size_t operator()(const DetailNode* node) const { return mixHash(1, reinterpret_cast<std::uintptr_t>(node)); }
};

class DetailChooser {
public:
    DetailChooser(const Viewpoint& viewpoint, const std::array<glm::dvec3, 2>& bounds, int resolution, double tolerance,
                  std::uint64_t time)
        : camera_(viewpoint.camera), eye_(camera_.eye()),
          lens_(cameraLens(camera_, static_cast<double>(viewpoint.size.x) / viewpoint.size.y, bounds)),
          pixelsPerCell_(viewpoint.size.y / (2 * camera_.halfHeight() * resolution)), tolerance_(tolerance),
          resolution_(resolution), hurried_(viewpoint.hurry.has_value()), time_(time) {
        if (viewpoint.sunAxes) {
            sun_ = sunLens(*viewpoint.sunAxes, camera_, bounds).lens;
        }
    }

    void addCopy(const GridMeshes& meshes, const glm::dmat4& transform, std::uint32_t copy) {
        transform_ = &transform;
        copy_ = copy;
        mirrored_ = glm::determinant(glm::dmat3(transform)) < 0;
        scale_ = std::sqrt(std::max({glm::dot(transform[0], transform[0]), glm::dot(transform[1], transform[1]),
                                     glm::dot(transform[2], transform[2])}));
        for (const auto& root : meshes.roots()) {
            const Sight sight = sightOf(*root);
            const glm::ivec3 size = root->blocks.size();
            if (hurried_ && sight.pixels * resolution_ * std::max({size.x, size.y, size.z}) < tolerance_) {
                choice_.coarsened = true;
            } else {
                visit(*root, sight);
            }
        }
    }

    DetailChoice finish() && {
        for (std::size_t index = 0; index < uses_.size(); ++index) {
            DetailNode* node = nodes_.values()[index];
            NodeUse& use = uses_[index];
            if (use.urgency > 0) {
                choice_.wishes.push_back({node, use.urgency, use.correction});
            }
            if (!use.copies.empty()) {
                const bool bySide = use.triangles >= trianglesWorthSorting;
                // Three runs of sides, for copies that are seen from about four corners.
                const std::int64_t calls = bySide ? 3 * std::min<std::int64_t>(std::ssize(use.copies), 4) : 1;
                choice_.drawCalls += std::popcount(use.passes) * node->sharedCalls * calls;
                choice_.triangles += (bySide ? use.facingTriangles : use.triangles) / use.discount;
                choice_.draws.push_back({node->batches, std::move(use.copies), bySide});
            }
        }
        return std::move(choice_);
    }

private:
    struct Sight {
        bool seen = false;
        bool sunlit = false;
        /// How wide one of the grid's cells may look.
        double pixels = 0;
    };
    struct NodeUse {
        std::vector<std::uint32_t> copies;
        /// A bit for the camera and for the sun, each plain and mirrored: they cannot share draw calls.
        unsigned passes = 0;
        std::int64_t triangles = 0;
        std::int64_t facingTriangles = 0;
        /// A mesh that stands in for a coarser one counts as that will, or the tolerance would overshoot.
        int discount = 1;
        double urgency = 0;
        bool correction = false;
    };

    Sight sightOf(const DetailNode& node) const {
        const auto [low, high] = Bounds{node.blocks.low, node.blocks.high}.transformed(*transform_);
        Sight sight{lens_.sees(low, high), sun_ && sun_->sees(low, high), pixelsPerCell_ * scale_};
        if (!camera_.orthographic) {
            sight.pixels *= camera_.distance / std::max(glm::distance(eye_, glm::clamp(eye_, low, high)), 1e-3);
        }
        sight.pixels /= sight.seen ? 1 : unseenSlack;
        return sight;
    }

    NodeUse& useOf(DetailNode& node) {
        const std::uint32_t number = nodes_.numberOf(&node);
        uses_.resize(nodes_.values().size());
        return uses_[number];
    }

    void touch(DetailNode& node) {
        choice_.meshBytes += std::exchange(node.lastUsed, time_) != time_ ? node.bytes() : 0;
    }

    void wish(DetailNode& node, double urgency, bool correction) {
        NodeUse& use = useOf(node);
        use.urgency = std::max({use.urgency, urgency, std::numeric_limits<double>::min()});
        use.correction = use.correction || correction;
        touch(node);
    }

    void visit(DetailNode& node, const Sight& sight) {
        touch(node);
        const double cellWidth = sight.pixels * (1 << node.coarseness);
        if (!node.meshed && !node.passable) {
            wish(node, std::numeric_limits<double>::infinity(), false);
            return;
        }
        if (node.coarseness > 0 && cellWidth > tolerance_ && wishForChildren(node, cellWidth)) {
            for (const auto& child : node.children) {
                visit(*child, child->blocks == node.blocks ? sight : sightOf(*child));
            }
            return;
        }
        choice_.coarsened = choice_.coarsened || node.coarseness > 0;
        if (node.stale != 0) {
            wish(node, cellWidth, true);
        }
        draw(node, sight);
    }

    /// True when all can be drawn already.
    bool wishForChildren(const DetailNode& node, double urgency) {
        bool ready = true;
        for (const auto& child : node.children) {
            touch(*child);
            if (!child->meshed && !child->passable) {
                wish(*child, urgency, false);
                ready = false;
            }
        }
        return ready;
    }

    /// Where it has no mesh yet, finer ones may be left from a closer look.
    void draw(DetailNode& node, const Sight& sight, int discount = 1) {
        touch(node);
        if (!node.meshed && node.coarseness > 0) {
            for (const auto& child : node.children) {
                draw(*child, sight, 4 * discount);
            }
        } else if (!node.batches.empty()) {
            NodeUse& use = useOf(node);
            use.copies.push_back(copy_);
            use.discount = discount;
            use.passes |= ((sight.seen ? 1U : 0U) | (sight.sunlit ? 2U : 0U)) << (mirrored_ ? 2 : 0);
            for (const Lens* lens : {sight.seen ? &lens_ : nullptr, sight.sunlit ? &*sun_ : nullptr}) {
                if (lens != nullptr) {
                    use.triangles += node.triangles;
                    use.facingTriangles +=
                        node.trianglesOf(lens->sidesSeen({node.blocks.low, node.blocks.high}, *transform_));
                }
            }
            choice_.drawCalls += sight.seen ? node.callsPerCopy : 0;
        }
    }

    const Camera& camera_;
    glm::dvec3 eye_;
    Lens lens_;
    std::optional<Lens> sun_;
    /// At the camera's target.
    double pixelsPerCell_;
    double tolerance_;
    int resolution_;
    bool hurried_;
    std::uint64_t time_;

    const glm::dmat4* transform_ = nullptr;
    std::uint32_t copy_ = 0;
    bool mirrored_ = false;
    double scale_ = 1;

    Numbering<DetailNode*, NodeHash> nodes_;
    std::vector<NodeUse> uses_;
    DetailChoice choice_;
};

} // namespace

DetailChoice chooseDetail(const GridMeshes& meshes, std::span<const glm::dmat4> transforms, const Viewpoint& viewpoint,
                          const std::array<glm::dvec3, 2>& sceneBounds, int resolution, double tolerance,
                          std::uint64_t time) {
    DetailChooser chooser(viewpoint, sceneBounds, resolution, tolerance, time);
    for (std::uint32_t copy = 0; copy < transforms.size(); ++copy) {
        chooser.addCopy(meshes, transforms[copy], copy);
    }
    return std::move(chooser).finish();
}

} // namespace vx
