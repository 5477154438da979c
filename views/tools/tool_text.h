#pragma once

#include "core/tools/gesture.h"

#include <QColor>
#include <QCoreApplication>

namespace vx {

/// The words for what the brushes do, in the user's language.
struct ToolText {
    Q_DECLARE_TR_FUNCTIONS(vx::ToolText)

public:
    static QString mode(Mode mode);
    /// For the history: "Erase (Box)".
    static QString stepName(const Gesture& gesture);
    static QString position(Unit unit, glm::ivec3 at);
    static QString measure(const Gesture& gesture);
    static QString hoverHint(const ToolContext& context);
    static QString dragHint(const Gesture& gesture);
    static QString whyNothingChanged(const Gesture& gesture);
    static QString picked(const Project& project, const Ink& ink);
};

/// Of the cursor in both views.
QColor cursorColor(std::optional<Mode> mode);

} // namespace vx
