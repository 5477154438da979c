#pragma once

#include "core/tools/canvas_editor.h"

#include <QDialog>

class QListWidget;

namespace vx {

/// Asks which colour should give way when an edit would put more into a block than it can hold. It deletes itself.
class MergeColorsDialog : public QDialog {
    Q_OBJECT

public:
    MergeColorsDialog(const Project& project, const std::vector<CrowdedBlock>& crowded, QWidget* parent);

    /// Nullopt when the user leaves it to the editor to merge the nearest colours.
    std::optional<ColorMerge> chosenMerge() const;

private:
    void listColors(QListWidget& list, const std::vector<CellValue>& values) const;
    void listReplacements();

    Palette palette_;
    std::map<CellValue, int> uses_;
    QListWidget* from_;
    QListWidget* into_;
    bool automatic_ = false;
};

} // namespace vx
