#include "views/widgets/form_parts.h"

#include "views/widgets/choice_box.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QWidgetAction>

namespace vx {

VectorField::VectorField(double lowest, double highest, int decimals, QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (int axis = 0; axis < 3; ++axis) {
        auto* letter = new QLabel(QChar('X' + axis));
        letter->setProperty("role", "axis" + QString::number(axis));
        row->addWidget(letter);
        row->addWidget(fields_[axis] = new NumberField(lowest, highest, decimals), 1);
        fields_[axis]->setButtonSymbols(QAbstractSpinBox::NoButtons);
        fields_[axis]->setMinimumWidth(36);
        connect(fields_[axis], &QDoubleSpinBox::valueChanged, this,
                [this, axis](double value) { emit edited(axis, value); });
    }
}

void VectorField::describe(const QString& name, const QString& title, const QString& tip) {
    for (int axis = 0; axis < 3; ++axis) {
        const QChar letter('X' + axis);
        described(fields_[axis], qPrintable(name + letter), title + ' ' + letter, tip);
    }
}

glm::dvec3 VectorField::value() const {
    return {fields_[0]->value(), fields_[1]->value(), fields_[2]->value()};
}

void VectorField::showValue(glm::dvec3 shown) {
    for (int axis = 0; axis < 3; ++axis) {
        fields_[axis]->showValue(shown[axis]);
    }
}

void VectorField::setStep(double step) {
    for (NumberField* field : fields_) {
        field->setSingleStep(step);
    }
}

Form::Form(QWidget* parent) : QFormLayout(parent) {
    setFieldGrowthPolicy(AllNonFixedFieldsGrow);
    setHorizontalSpacing(8);
    setVerticalSpacing(5);
}

void Form::addDescribed(const char* name, const QString& title, const QString& tip, QWidget* control) {
    described(control, name, title, tip);
    if (auto* vector = qobject_cast<VectorField*>(control)) {
        vector->describe(name, title, tip);
    }
    if (auto* box = qobject_cast<QCheckBox*>(control)) {
        box->setText(title);
        addRow(box);
    } else {
        addRow(title, control);
    }
}

void Form::addHeading(const QString& text) {
    QLabel* heading = headingLabel(text);
    heading->setContentsMargins(0, rowCount() > 0 ? 6 : 0, 0, 0);
    addRow(heading);
}

ChoiceBox* Form::addPivot(const char* name, const QString& tip) {
    return add(name, tr("Pivot"), tip,
               new ChoiceBox({tr("As it is"), tr("Bottom centre"), tr("Centre"), tr("Low corner")}));
}

ChoiceBox* Form::addUpAxis(const char* name, const QString& tip) {
    return add(name, tr("Up axis"), tip, new ChoiceBox({"Y", "Z", "X"}));
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QAbstractButton* sideButton(const char* name, const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    return described(button, name, text, tip);
}

QWidget* inOneRow(std::initializer_list<QWidget*> controls) {
    auto* line = new QWidget;
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* control : controls) {
        row->addWidget(control, row->isEmpty() ? 1 : 0);
    }
    return line;
}

void addFieldsToMenu(QMenu& menu, QWidget* fields) {
    auto* entry = new QWidgetAction(&menu);
    entry->setDefaultWidget(fields);
    menu.insertAction(menu.actions().value(0), entry);
    QObject::connect(&menu, &QMenu::aboutToHide, fields, [fields] {
        for (NumberField* field : fields->findChildren<NumberField*>()) {
            field->interpretText();
        }
    });
}

} // namespace vx
