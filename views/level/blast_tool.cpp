#include "views/level/blast_tool.h"

#include "views/level/level_edits.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

namespace vx {

void BlastTool::press(const PointerEvent& event) {
    if (const auto surface = surfaceAt(event.ray, true); surface && event.button == Qt::LeftButton) {
        LevelEdits::blast(session(), surface->point, radius_->value());
    }
}

void BlastTool::move(const PointerEvent& event) {
    Overlay sphere{.onTop = true};
    if (const auto surface = surfaceAt(event.ray, true)) {
        const glm::dmat3 axes(radius_->value());
        for (int axis = 0; axis < 3; ++axis) {
            sphere.addCircle(surface->point, axes[axis], axes[(axis + 1) % 3], fromQt(theme::canvas.danger), 2);
        }
    }
    viewport().setOverlay("level.blast", std::move(sphere));
}

QWidget* BlastTool::createOptions() {
    QWidget* row = newOptionsRow();
    radius_ = described(new NumberField(0.25, 16, 2), "blastRadius", tr("Radius"),
                        tr("The reach into a material of hardness 0. Into hardness 1, it is half of that."));
    radius_->setSuffix(tr(" blocks"));
    radius_->setSingleStep(0.5);
    radius_->showValue(3);
    addOption(row, radius_, radius_->accessibleName());
    return row;
}

} // namespace vx
