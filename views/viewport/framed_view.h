#pragma once

#include "core/model/bounds.h"
#include "views/viewport/viewport.h"

namespace vx {

/// A viewport in the coordinates of something that it shows, such as a part that is edited in place.
class FramedView {
public:
    /// `frame` leads from those to the viewport's.
    FramedView(Viewport& viewport, const glm::dmat4& frame) : viewport_(&viewport), frame_(frame) {}

    Ray localRay(const Ray& ray) const {
        const Ray local = ray.transformed(glm::inverse(frame_));
        return {local.origin, glm::normalize(local.direction)};
    }
    Ray rayAt(QPointF pixel) const { return localRay(viewport_->rayAt(pixel)); }
    std::optional<QPointF> pixelOf(glm::dvec3 point) const { return viewport_->pixelOf(frame_ * glm::dvec4(point, 1)); }
    double pixelLengthAt(glm::dvec3 point) const {
        return viewport_->pixelLengthAt(frame_ * glm::dvec4(point, 1)) / std::cbrt(std::abs(glm::determinant(frame_)));
    }
    void setOverlay(const std::string& name, Overlay overlay) const {
        viewport_->setOverlay(name,
                              frame_ == glm::dmat4(1) ? std::move(overlay) : std::move(overlay).transformed(frame_));
    }
    void frame(const Bounds& bounds) const {
        const auto [low, high] = bounds.transformed(frame_);
        viewport_->frameBox(low, high);
    }

private:
    Viewport* viewport_;
    glm::dmat4 frame_;
};

} // namespace vx
