#pragma once

#include "views/level/instance_selection.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace vx {

class AssetChooser;
class ChoiceBox;
class Form;
class MarkerSettings;
class PropertiesTable;
class VectorField;

/// The numbers and properties of the selected instances. It shows the first, and a change goes to them all.
class PlacementPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlacementPanel(InstanceSelection& selection, QWidget* parent = nullptr);

private:
    void addTransformControls(Form& form);
    void addChoices(Form& form);
    void setPose(const QString& step, const std::function<void(Instance&)>& change);
    /// What a position counts in: cells within an object, and else blocks.
    double unitsPerBlock() const;
    void showChoices(const Instance& first);
    void showInstances();
    void takeProperties(const Fields& fields);

    InstanceSelection& selection_;
    QLabel* advice_;
    QWidget* controls_;
    QLineEdit* name_ = nullptr;
    AssetChooser* object_ = nullptr;
    VectorField* position_ = nullptr;
    VectorField* rotation_ = nullptr;
    VectorField* scale_ = nullptr;
    VectorField* joint_ = nullptr;
    ChoiceBox* layer_ = nullptr;
    ChoiceBox* plays_ = nullptr;
    Form* form_ = nullptr;
    MarkerSettings* marker_;
    PropertiesTable* properties_;
};

} // namespace vx
