#pragma once

#include <QPushButton>

namespace vx {

/// A button that, once pressed, waits for one key. Unlike QKeySequenceEdit, it can take Tab and tells the numpad apart.
class KeyCatcher : public QPushButton {
    Q_OBJECT

public:
    explicit KeyCatcher(const QString& text);

signals:
    void caught(const QKeySequence& key);

protected:
    bool event(QEvent* event) override;

private:
    void take(const QKeyEvent& event);
};

} // namespace vx
