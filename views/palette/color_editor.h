#pragma once

#include "views/session/editor_session.h"

#include <QTabWidget>

class QComboBox;

class QSlider;

namespace vx {

class AssetChooser;
class ColorPicker;
class NumberField;
class SwatchGrid;

/// Edits the current palette colour. Its route, material and finish go to every selected swatch.
class ColorEditor : public QTabWidget {
    Q_OBJECT

public:
    ColorEditor(EditorSession& session, const SwatchGrid& swatches);

    void refresh();

private:
    QWidget* makeSurfacePage();
    void changeColors(const QString& step, const std::vector<CellValue>& values,
                      const std::function<void(PaletteColor&)>& change, bool merges = false);

    EditorSession& session_;
    const SwatchGrid& swatches_;
    ColorPicker* picker_;
    QComboBox* route_;
    AssetChooser* material_;
    std::vector<std::tuple<const FinishPart*, NumberField*, QSlider*>> finishFields_;
};

} // namespace vx
