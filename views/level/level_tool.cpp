#include "views/level/level_tool.h"

#include "views/widgets/labels.h"

#include <QHBoxLayout>

namespace vx {

std::optional<SurfacePoint> LevelTool::surfaceAt(const Ray& ray, bool withObjects) const {
    return surfaceUnder(committed(), session().editedAsset(), ray, tools_.visibleCells(),
                        [&](const InstanceTree&, int) { return withObjects; });
}

QWidget* LevelTool::newOptionsRow() {
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(6);
    row->addStretch();
    return page;
}

void LevelTool::addOption(QWidget* row, QWidget* control, const QString& caption) {
    auto* layout = static_cast<QHBoxLayout*>(row->layout());
    if (!caption.isEmpty()) {
        QLabel* label = hintLabel(caption);
        label->setWordWrap(false);
        layout->insertWidget(layout->count() - 1, label);
    }
    layout->insertWidget(layout->count() - 1, control);
}

} // namespace vx
