#pragma once

#include "core/model/instance_tree.h"
#include "views/markers/typed_field.h"
#include "views/session/editor_session.h"

namespace vx {

class ChoiceBox;
class Form;

/// What the first of some markers means: its kind with that kind's properties, and its volume, lamp or camera. A change
/// goes to them all.
class MarkerSettings : public QWidget {
    Q_OBJECT

public:
    explicit MarkerSettings(EditorSession& session, QWidget* parent = nullptr);

    /// `place` is that of the first of `ids`.
    void showMarkers(const InstanceTree& tree, int place, const InstanceIds& ids);

private:
    struct Row {
        QWidget* control = nullptr;
        /// Shows the value, and says whether the marking has it.
        std::function<bool(const Marking&)> show;
    };

    void addKindRows();
    void addLampRows();
    /// `number` leads to it, or is null where a marking has none.
    void addNumberRow(const char* name, const QString& title, const QString& tip, double lowest, double highest,
                      double* (*number)(Marking&));
    void change(const QString& step, const std::function<void(Marking&)>& edit, bool inRun = false);
    void setValue(const MarkerProperty& property, std::string json, bool inRun);
    void showProperties(const InstanceTree& tree, int place);

    EditorSession& session_;
    InstanceIds ids_;
    Form* form_;
    Form* properties_;
    ChoiceBox* kind_ = nullptr;
    std::vector<Row> rows_;
    std::vector<TypedField*> fields_;
};

} // namespace vx
