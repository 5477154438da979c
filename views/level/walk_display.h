#pragma once

#include <QWidget>

namespace vx {

/// Lies over the whole of its parent: cross-hairs, the choices of a hotbar, and a line of help.
class WalkDisplay : public QWidget {
public:
    explicit WalkDisplay(QWidget* parent);

    void setContent(const QStringList& choices, int chosen, const QString& help);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList choices_;
    int chosen_ = 0;
    QString help_;
};

} // namespace vx
