#pragma once

#include "views/session/editor_session.h"

#include <QLabel>

namespace vx {

/// Says how to begin, over a 3D view that has nothing to show. Clicks pass through it.
class EmptyViewHint : public QLabel {
    Q_OBJECT

public:
    EmptyViewHint(EditorSession& session, QWidget& view);

private:
    QString advice() const;

    EditorSession& session_;
};

} // namespace vx
