#pragma once

#include "core/placement/marker_handles.h"
#include "views/level/instance_selection.h"
#include "views/viewport/framed_view.h"

#include <QCoreApplication>

namespace vx {

/// The handles of the one selected marker's volume or path, and the drag of one of them.
class MarkerDrag {
    Q_DECLARE_TR_FUNCTIONS(vx::MarkerDrag)

public:
    explicit MarkerDrag(const InstanceSelection& selection) : selection_(selection) {}

    Overlay overlay(const FramedView& view) const;
    /// Lights the handle under the pointer. True if there is one.
    bool hover(const FramedView& view, QPointF pixel);
    bool isHovering() const { return hovered_.has_value(); }

    /// Of the handle that is lit.
    void start();
    void stop() { tree_.reset(); }
    bool isDragging() const { return tree_.has_value(); }
    /// With the handle at the pointer: a point lies on the surface there.
    Project moved(Project base, const Ray& ray, const std::optional<Box>& clip) const;
    /// Without the point, if that is what the handle is and the path keeps another.
    Project withoutPoint(Project base) const;
    QString stepName() const;

private:
    std::vector<MarkerHandle> handles() const;

    const InstanceSelection& selection_;
    std::optional<MarkerHandle> hovered_;
    /// As it was when the drag began.
    std::optional<InstanceTree> tree_;
    int place_ = 0;
};

} // namespace vx
