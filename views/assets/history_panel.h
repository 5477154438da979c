#pragma once

#include "views/session/editor_session.h"

#include <QListWidget>

namespace vx {

/// Lists the undo steps by name. Choosing one goes back or forward to it.
class HistoryPanel : public QListWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(EditorSession& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    EditorSession& session_;
};

} // namespace vx
