#pragma once

#include "views/session/editor_session.h"

#include <QTimer>
#include <QWidget>

class QScrollArea;
class QStackedWidget;

namespace vx {

class AssetChooser;
class Banner;
class ColorEditor;
class PaletteCommands;
class SwatchGrid;

/// Chooses the colour to work with, and edits the palette that it is from.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(EditorSession& session, QWidget* parent = nullptr);

private:
    QLayout* makeBar();
    void refresh();
    void refreshNotice();
    void answerNotice();
    void followEditedAsset();

    EditorSession& session_;
    AssetChooser* palettes_;
    Banner* notice_;
    SwatchGrid* swatches_;
    QScrollArea* scroller_;
    PaletteCommands* commands_;
    ColorEditor* editor_;
    QStackedWidget* lowerPart_;
    /// Looking for hidden colours walks the grids, so it waits for a drag to rest.
    QTimer noticePause_;
};

} // namespace vx
