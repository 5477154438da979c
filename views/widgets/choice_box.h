#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace vx {

/// A combo box for panels: it shrinks with them, and the wheel changes it only once it has the focus.
class ChoiceBox : public QComboBox {
public:
    explicit ChoiceBox(const QStringList& choices = {}, QWidget* parent = nullptr) : QComboBox(parent) {
        addItems(choices);
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(6);
        setMaxVisibleItems(20);
    }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (hasFocus()) {
            QComboBox::wheelEvent(event);
        } else {
            event->ignore();
        }
    }
};

} // namespace vx
