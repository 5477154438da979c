#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace vx {

/// A notice within a panel, with at most one button. It is hidden until it has something to say.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// An empty text hides it.
    void setMessage(const QString& text, const QString& buttonText = {});
    QString message() const;

signals:
    void buttonClicked();

private:
    QLabel* label_;
    QPushButton* button_;
};

} // namespace vx
