#include "core/brushes/brush_gesture.h"
#include "core/tools/brush.h"
#include "core/tools/brush_shapes.h"

#include <utility>

namespace vx {

namespace {

constexpr Parameter branchFoot{.id = "branch-foot",
                               .type = Parameter::Type::Whole,
                               .title = "From",
                               .help = "Its width where it starts",
                               .standard = {5},
                               .low = 1,
                               .high = 64};
constexpr Parameter branchTip{.id = "branch-tip",
                              .type = Parameter::Type::Whole,
                              .title = "To",
                              .help = "Its width where it ends",
                              .standard = {1},
                              .low = 1,
                              .high = 64};

/// Draws through the air, in the upright plane that faces the eye, or seen from above in the level one, and tapers
/// evenly along its length.
class BranchGesture : public BrushGesture {
public:
    BranchGesture(ToolContext context, const Target& target, Mode mode) : BrushGesture(std::move(context), mode) {
        // It starts below the surface, so that it grows out of a trunk and does not lie on it.
        const double sunk =
            this->context().layer || !target.solid ? 0 : this->context().settings.options.number(branchFoot) / 4;
        start_ = (glm::dvec3(target.inside) + 0.5 - glm::dvec3(normalOf(target.face)) * sunk) /
                 this->context().canvas.unitsPerBlock();
    }

    void move(const Pointer& pointer) override {
        if (path_.empty()) {
            const glm::dvec3 along = glm::normalize(pointer.ray.direction);
            normal_ = along * (std::abs(along.y) < 0.87 ? glm::dvec3(1, 0, 1) : glm::dvec3(0, 1, 0));
        }
        const double distance =
            glm::dot(start_ - pointer.ray.origin, normal_) / glm::dot(pointer.ray.direction, normal_);
        const glm::dvec3 point = pointer.ray.at(distance) * context().canvas.unitsPerBlock();
        const glm::dvec3 last = path_.empty() ? point : glm::dvec3(path_.back());
        constexpr double longestStep = 2048;
        if (path_.empty() || (glm::distance(last, point) >= 1 && glm::distance(last, point) < longestStep)) {
            length_ += glm::distance(last, point);
            path_.emplace_back(point, pointer.pressure);
            const int widest =
                std::max(context().settings.options.whole(branchFoot), context().settings.options.whole(branchTip));
            setExtent(extent().united(cubeAround(glm::floor(point), widest).intersected(context().reach())));
        }
    }

    Edit edit() const override {
        return strokeEdit(
            context(), isSmall(context().canvas, extent()),
            [path = path_, length = length_](const ToolContext& context, const Progress&) {
                const Arguments& options = context.settings.options;
                VoxelSet wood;
                glm::ivec3 last = glm::floor(glm::dvec3(path[0]));
                double done = 0;
                for (std::size_t index = 0; index < path.size(); ++index) {
                    const glm::dvec4& from = path[index > 0 ? index - 1 : 0];
                    const double span = glm::distance(glm::dvec3(from), glm::dvec3(path[index]));
                    const int steps = std::max(1, static_cast<int>(2 * span));
                    for (int step = 1; step <= steps; ++step) {
                        const double part = static_cast<double>(step) / steps;
                        const glm::dvec4 point = glm::mix(from, path[index], part);
                        const double width = glm::mix(options.number(branchFoot), options.number(branchTip),
                                                      (done + span * part) / std::max(length, 1.0));
                        // One axis at a time, so that the thinnest twig still holds together by its faces.
                        for (int axis = 0; axis < 3; ++axis) {
                            const int next = static_cast<int>(std::floor(point[axis]));
                            if (std::exchange(last[axis], next) != next || wood.empty()) {
                                wood.insert(stampAt(context, last,
                                                    std::max(1, static_cast<int>(std::lround(width * point.w))), true));
                            }
                        }
                    }
                    done += span;
                }
                return wood;
            });
    }

private:
    /// In blocks.
    glm::dvec3 start_{0};
    glm::dvec3 normal_{0};
    /// In units, each with its pressure.
    std::vector<glm::dvec4> path_;
    double length_ = 0;
};

} // namespace

Brush branchBrush() {
    return {.id = "branch",
            .title = "Branch",
            .tip = "Draw a tapered stroke through the air: a trunk, a horn, a tail",
            .icon = "brush-branch",
            .keys = "Shift+W",
            .options = {&branchFoot, &branchTip},
            .sizeOption = &branchFoot,
            .forModels = true,
            .start = startStroke<BranchGesture>,
            .cursor = [](const ToolContext& context, const Target& target, Mode) {
                return cubeAround(target.inside, context.settings.options.whole(branchFoot));
            }};
}

} // namespace vx
