#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace vx {

struct NumberQuestion {
    const char* objectName = "";
    QString title;
    QString label;
    int lowest = 0;
    int highest = 0;
    int proposal = 0;
};

/// Returns at once, and calls back only if the user accepts.
void askForNumber(QWidget* parent, const NumberQuestion& question, const std::function<void(int)>& chosen);

/// Likewise, for a name that is not blank.
void askForName(QWidget* parent, const QString& title, const QString& proposal,
                const std::function<void(const QString&)>& chosen);

} // namespace vx
