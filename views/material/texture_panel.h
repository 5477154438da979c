#pragma once

#include "views/session/editor_session.h"
#include "views/viewport/frames/frame.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace vx {

class NumberField;
class Viewport;

/// What the textures of a view cost, each and in all, with the budget that they must keep within.
class TexturePanel : public QWidget {
    Q_OBJECT

public:
    TexturePanel(EditorSession& session, Viewport& viewport);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void listSlices();

    EditorSession& session_;
    Viewport& viewport_;
    NumberField* budget_;
    QLabel* total_;
    QTreeWidget* list_;
    Shared<TextureReport> listed_;
};

} // namespace vx
