#pragma once

#include "core/model/choices.h"

#include <QCoreApplication>
#include <QFormLayout>

#include <glm/vec3.hpp>

#include <array>

class QAbstractButton;
class QMenu;
class QScrollArea;

namespace vx {

class ChoiceBox;
class NumberField;

/// Three numbers in a row, named "<name>X", "<name>Y" and "<name>Z".
class VectorField : public QWidget {
    Q_OBJECT

public:
    VectorField(double lowest, double highest, int decimals, QWidget* parent = nullptr);

    void describe(const QString& name, const QString& title, const QString& tip);
    glm::dvec3 value() const;
    /// Without a signal.
    void showValue(glm::dvec3 shown);
    void setStep(double step);

signals:
    void edited(int axis, double value);

private:
    std::array<NumberField*, 3> fields_{};
};

/// A form whose rows name and explain their controls.
class Form : public QFormLayout {
    Q_DECLARE_TR_FUNCTIONS(vx::Form)

public:
    explicit Form(QWidget* parent = nullptr);

    template <class Widget>
    Widget* add(const char* name, const QString& title, const QString& tip, Widget* control) {
        addDescribed(name, title, tip, control);
        return control;
    }
    void addHeading(const QString& text);
    /// Its entries are in the order of PivotChoice and of UpAxis.
    ChoiceBox* addPivot(const char* name, const QString& tip);
    ChoiceBox* addUpAxis(const char* name, const QString& tip);

private:
    void addDescribed(const char* name, const QString& title, const QString& tip, QWidget* control);
};

/// Scrolls up and down only, without a frame.
QScrollArea* scrolling(QWidget* content);
/// Puts fields at the top of a menu. What has been typed in them counts when it closes.
void addFieldsToMenu(QMenu& menu, QWidget* fields);
/// A button that Enter does not press.
QAbstractButton* sideButton(const char* name, const QString& text, const QString& tip);
/// Side by side; the first takes the spare width.
QWidget* inOneRow(std::initializer_list<QWidget*> controls);

} // namespace vx
