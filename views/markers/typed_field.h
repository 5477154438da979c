#pragma once

#include "core/model/marking.h"

#include <QWidget>

namespace vx {

/// The control that suits the type of a marker's property.
class TypedField : public QWidget {
    Q_OBJECT

public:
    /// What a link can lead to: its title, and the id of that instance as JSON.
    using Targets = QList<std::pair<QString, QString>>;

    /// The control is named `name`.
    TypedField(MarkerProperty property, const QString& name, QWidget* parent = nullptr);

    const MarkerProperty& typed() const { return property_; }
    /// Without a signal. A value of another type shows as the type's neutral one.
    void showValue(const std::string& json, const Targets& targets = {});

signals:
    /// One JSON value; for a link, the second part of one of the targets. A run of edits is one drag.
    void edited(const std::string& json, bool inRun);

private:
    QWidget* makeControl();

    MarkerProperty property_;
    std::function<void(const std::string&, const Targets&)> show_;
};

} // namespace vx
