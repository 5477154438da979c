#include "core/tools/handle_gestures.h"

#include "core/edit/shape_settings.h"

#include <utility>

namespace vx {
namespace {

class SplitGesture : public Gesture {
public:
    SplitGesture(ToolContext context, glm::dvec3 handle, const Ray& ray)
        : Gesture(std::move(context), Purpose::Split), foot_(handle * this->context().canvas.unitsPerBlock()) {
        const double start = std::exchange(foot_.y, 0);
        grip_ = distanceAlong(this->context().canvas, ray, foot_, 1) - start;
    }

    void move(const Pointer& pointer) override {
        const double height = distanceAlong(context().canvas, pointer.ray, foot_, 1) - grip_;
        height_ = std::clamp(static_cast<int>(std::round(height)), 0, context().canvas.resolution());
    }

    Edit edit() const override {
        const Canvas& canvas = context().canvas;
        return projectEdit(canvas.project(), [asset = canvas.asset(), height = height_](Project& project) {
            setSplitHeight(project, asset, height);
        });
    }

    glm::ivec3 measure() const override { return {0, height_, 0}; }

private:
    glm::dvec3 foot_;
    /// How far above the handle's centre it was taken.
    double grip_ = 0;
    int height_ = 0;
};

class PivotGesture : public Gesture {
public:
    explicit PivotGesture(ToolContext context) : Gesture(std::move(context), Purpose::Pivot) {}

    void move(const Pointer& pointer) override {
        if (const auto target = targetOf(context(), pointer.ray)) {
            glm::dvec3 point = target->point;
            if (const auto& layer = context().layer) {
                point[layer->axis] = layer->index;
            }
            halves_ = glm::round(2.0 * point * glm::dvec3(context().canvas.unitSize()));
        }
    }

    Edit edit() const override {
        const Canvas& canvas = context().canvas;
        const glm::dvec3 pivot = glm::dvec3(halves_) / (2.0 * canvas.resolution());
        return projectEdit(canvas.project(),
                           [asset = canvas.asset(), pivot](Project& project) { movePivot(project, asset, pivot); });
    }

    glm::ivec3 measure() const override { return halves_; }

private:
    glm::ivec3 halves_{0};
};

} // namespace

std::vector<glm::dvec3> splitHandles(const Canvas& canvas) {
    const ShapePtr shape = shapeOfAsset(canvas.project(), canvas.asset());
    if (!shape || shape->style().layout != Layout::Slabs) {
        return {};
    }
    const double y = static_cast<double>(shape->secondaryHeight()) / shape->resolution();
    constexpr double low = -2 * splitHandleRadius;
    constexpr double high = 1 - low;
    return {{low, y, low}, {high, y, low}, {high, y, high}, {low, y, high}};
}

std::optional<glm::dvec3> splitHandleUnder(const ToolContext& context, const Ray& ray) {
    for (const glm::dvec3 handle : context.layer ? std::vector<glm::dvec3>() : splitHandles(context.canvas)) {
        const RaySpan span = RayWalk(ray).clip({}, handle - splitHandleRadius, handle + splitHandleRadius);
        if (span.empty()) {
            continue;
        }
        const auto target = targetOf(context, ray);
        if (!target || !target->solid ||
            glm::distance(ray.origin, target->point / context.canvas.unitsPerBlock()) >
                glm::distance(ray.origin, handle)) {
            return handle;
        }
    }
    return std::nullopt;
}

std::unique_ptr<Gesture> startSplitDrag(const ToolContext& context, const Pointer& pointer) {
    const auto handle = splitHandleUnder(context, pointer.ray);
    return handle ? std::make_unique<SplitGesture>(context, *handle, pointer.ray) : nullptr;
}

std::unique_ptr<Gesture> startPivotDrag(ToolContext context) {
    const bool isObject = context.canvas.project().objects.find(context.canvas.asset()) != nullptr;
    return isObject ? std::make_unique<PivotGesture>(std::move(context)) : nullptr;
}

} // namespace vx
