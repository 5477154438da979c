#pragma once

#include <QObject>

namespace vx {

/// A text field takes Ctrl+Z for itself. While this lives, one with no unfinished typing leaves it to the document, so
/// that an entry can be undone straight after Enter.
class UndoRelay : public QObject {
public:
    explicit UndoRelay(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace vx
