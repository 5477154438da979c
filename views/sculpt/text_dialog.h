#pragma once

#include "core/tools/tool_context.h"

#include <QDialog>

class QCheckBox;
class QFontComboBox;
class QLineEdit;

namespace vx {

class NumberField;

/// Asks for a text and its lettering.
class TextDialog : public QDialog {
    Q_OBJECT

public:
    explicit TextDialog(QWidget* parent);

    /// Null for a blank text.
    std::shared_ptr<const Pattern> pattern() const;

private:
    QImage lettering() const;

    QLineEdit* text_;
    QFontComboBox* font_;
    QCheckBox* bold_;
    NumberField* height_;
    NumberField* depth_;
};

} // namespace vx
