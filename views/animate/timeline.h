#pragma once

#include "views/animate/key_sheet.h"

namespace vx {

class ChoiceBox;
class NumberField;

/// The scope of the keys' shortcuts.
inline const QString timelineScope = QStringLiteral("timeline");

/// The clips of the session's holder, over their keys. Its buttons run actions, which must be registered first.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Animator& animator);

    KeySheet& sheet() const { return *sheet_; }

private:
    void showClips();

    Animator& animator_;
    ChoiceBox* clips_;
    NumberField* length_;
    KeySheet* sheet_;
    QStringList names_;
};

} // namespace vx
