#include "views/widgets/parameter_form.h"

#include "core/base/path_text.h"
#include "core/operations/argument_text.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_chooser.h"
#include "views/widgets/asset_rows.h"
#include "views/widgets/color_button.h"
#include "views/widgets/color_picker.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>

#include <cmath>

namespace vx {

QString recordText(std::string_view text) {
    return QCoreApplication::translate("vx::Records", std::string(text).c_str());
}

QString fieldName(const QString& prefix, const Parameter& parameter) {
    QString name = prefix;
    for (const QString& word : toQt(parameter.id).split('-')) {
        name += word.front().toUpper() + word.mid(1);
    }
    return name;
}

ParameterForm::ParameterForm(QString prefix, const Parameters& parameters, QWidget* parent)
    : QWidget(parent), prefix_(std::move(prefix)), rows_(new Form(this)) {
    rows_->setContentsMargins({});
    for (const Parameter* parameter : parameters) {
        Field field = parameter->flagOnly ? Field() : makeField(*parameter);
        if (field.row == nullptr) {
            continue;
        }
        if (!parameter->heading.empty()) {
            rows_->addHeading(recordText(parameter->heading));
        }
        if (parameter->type == Parameter::Type::Switch) {
            rows_->addRow(field.row);
        } else {
            rows_->addRow(withoutMnemonic(recordText(parameter->title)), field.row);
            static_cast<QLabel*>(rows_->labelForField(field.row))->setTextFormat(Qt::PlainText);
        }
        fields_.push_back(std::move(field));
    }
    showArguments({}, {});
}

void ParameterForm::showArguments(const Arguments& arguments, const Project& project) {
    arguments_ = arguments;
    for (const Field& field : fields_) {
        field.show(project);
    }
    enableWhatApplies();
}

void ParameterForm::showOnly(const Parameters& shown) {
    for (const Field& field : fields_) {
        rows_->setRowVisible(field.row, std::ranges::count(shown, field.parameter) > 0);
    }
}

void ParameterForm::setFile(const Parameter& parameter, std::any file) {
    arguments_.set(parameter, std::move(file));
    std::ranges::find(fields_, &parameter, &Field::parameter)->show({});
    tellOfEdit();
}

void ParameterForm::tellOfEdit() {
    enableWhatApplies();
    emit edited();
}

void ParameterForm::enableWhatApplies() {
    for (const Field& field : fields_) {
        field.row->setEnabled(field.parameter->appliesWhen == nullptr || field.parameter->appliesWhen(arguments_));
    }
}

template <class Control>
Control* ParameterForm::named(Control* control, const Parameter& parameter, const QString& suffix) const {
    return described(control, qPrintable(fieldName(prefix_, parameter) + suffix),
                     (recordText(parameter.title) + ' ' + suffix).trimmed(), recordText(parameter.help));
}

ParameterForm::Field ParameterForm::makeField(const Parameter& parameter) {
    using Type = Parameter::Type;
    switch (parameter.type) {
    case Type::Switch: return switchField(parameter);
    case Type::Whole:
    case Type::Number:
    case Type::Share:
    case Type::Seed: return numberField(parameter);
    case Type::Choice: return choiceField(parameter);
    case Type::Triple: return tripleField(parameter);
    case Type::Axes: return axesField(parameter);
    case Type::Asset: return assetField(parameter);
    case Type::Assets: return assetsField(parameter);
    case Type::Color: return colorField(parameter);
    case Type::Image: return imageField(parameter);
    case Type::Text: return parameter.title.empty() ? Field() : textField(parameter);
    case Type::Paths:
    case Type::Models: return parameter.title.empty() ? Field() : filesField(parameter);
    default: return {};
    }
}

ParameterForm::Field ParameterForm::switchField(const Parameter& parameter) {
    auto* box = named(new QCheckBox(withoutMnemonic(recordText(parameter.title))), parameter);
    connect(box, &QCheckBox::clicked, this, [this, &parameter](bool on) {
        arguments_.setNumber(parameter, on ? 1 : 0);
        tellOfEdit();
    });
    return {&parameter, box, [=, this, &parameter](const Project&) { box->setChecked(arguments_.isOn(parameter)); }};
}

ParameterForm::Field ParameterForm::numberField(const Parameter& parameter) {
    const bool isShare = parameter.type == Parameter::Type::Share;
    const double factor = isShare ? 100 : 1;
    // A range that starts above 0 must not round down to it.
    const double lowest = parameter.low > 0 ? std::max(parameter.low * factor, std::pow(10.0, -parameter.decimals))
                                            : parameter.low * factor;
    auto* field = named(new NumberField(parameter.none.empty() ? lowest : parameter.standard[0],
                                        parameter.high * factor, parameter.decimals),
                        parameter);
    field->setSpecialValueText(recordText(parameter.none));
    field->setSuffix(isShare ? " %" : (parameter.unit.empty() ? QString() : ' ' + recordText(parameter.unit)));
    field->setSingleStep(isShare ? 5 : 1);
    connect(field, &NumberField::valueChanged, this, [this, &parameter, factor](double value) {
        arguments_.setNumber(parameter, value / factor);
        tellOfEdit();
    });
    QWidget* row = field;
    if (parameter.type == Parameter::Type::Seed) {
        QAbstractButton* shuffle = sideButton(qPrintable(prefix_ + "Shuffle"), tr("Shuffle"), tr("Try another seed"));
        connect(shuffle, &QAbstractButton::clicked, field,
                [field] { field->setValue(QRandomGenerator::global()->bounded(1000000)); });
        row = inOneRow({field, shuffle});
    }
    return {&parameter, row,
            [=, this, &parameter](const Project&) { field->showValue(arguments_.number(parameter) * factor); }};
}

ParameterForm::Field ParameterForm::choiceField(const Parameter& parameter) {
    auto* box = named(new ChoiceBox, parameter);
    for (const Parameter::Choice& choice : parameter.choices) {
        box->addItem(recordText(choice.title));
    }
    connect(box, &QComboBox::activated, this, [this, &parameter](int index) {
        arguments_.setNumber(parameter, index);
        tellOfEdit();
    });
    return {&parameter, box,
            [=, this, &parameter](const Project&) { box->setCurrentIndex(arguments_.whole(parameter)); }};
}

ParameterForm::Field ParameterForm::tripleField(const Parameter& parameter) {
    auto* field = named(new VectorField(parameter.low, parameter.high, 0), parameter);
    field->describe(field->objectName(), recordText(parameter.title), recordText(parameter.help));
    connect(field, &VectorField::edited, this, [=, this, &parameter] {
        arguments_.setTriple(parameter, field->value());
        tellOfEdit();
    });
    return {&parameter, field,
            [=, this, &parameter](const Project&) { field->showValue(arguments_.triple(parameter)); }};
}

ParameterForm::Field ParameterForm::axesField(const Parameter& parameter) {
    std::array<QCheckBox*, 3> boxes{};
    for (int axis = 0; axis < 3; ++axis) {
        const QString letter = QChar('X' + axis);
        boxes[axis] = named(new QCheckBox(letter), parameter, letter);
        connect(boxes[axis], &QCheckBox::clicked, this, [this, &parameter, axis](bool on) {
            glm::ivec3 axes = arguments_.triple(parameter);
            axes[axis] = on ? 1 : 0;
            arguments_.setTriple(parameter, axes);
            tellOfEdit();
        });
    }
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->setSpacing(18);
    for (QCheckBox* box : boxes) {
        line->addWidget(box);
    }
    line->addStretch();
    return {&parameter, row, [=, this, &parameter](const Project&) {
                for (int axis = 0; axis < 3; ++axis) {
                    boxes[axis]->setChecked(arguments_.triple(parameter)[axis] != 0);
                }
            }};
}

ParameterForm::Field ParameterForm::assetField(const Parameter& parameter) {
    auto* chooser = named(new AssetChooser(parameter.kind, recordText(parameter.none)), parameter);
    connect(chooser, &AssetChooser::chosen, this, [this, &parameter](AssetId asset) {
        arguments_.set(parameter, asset);
        tellOfEdit();
    });
    return {&parameter, chooser, [=, this, &parameter](const Project& project) {
                const auto asset = arguments_.get<AssetId>(parameter);
                chooser->showAssets(project, project.findAsset(asset) != nullptr ? asset : AssetId::None);
                arguments_.set(parameter, chooser->asset());
            }};
}

ParameterForm::Field ParameterForm::assetsField(const Parameter& parameter) {
    auto* rows = named(
        new AssetRows({fieldName(prefix_, parameter), parameter.none.empty() ? tr("Add") : recordText(parameter.none),
                       parameter.kind == AssetKind::Object, recordText(parameter.unit), parameter.low, parameter.high,
                       parameter.decimals}),
        parameter);
    connect(rows, &AssetRows::edited, this, [=, this, &parameter] {
        arguments_.set(parameter, rows->rows());
        tellOfEdit();
    });
    return {&parameter, rows, [=, this, &parameter](const Project& project) {
                rows->offer(project);
                rows->setRows(arguments_.get<std::vector<AssetShare>>(parameter));
                arguments_.set(parameter, rows->rows());
            }};
}

ParameterForm::Field ParameterForm::colorField(const Parameter& parameter) {
    auto* button = named(new ColorButton, parameter);
    button->setAutoDefault(false);
    connect(button->picker(), &ColorPicker::colorChanged, this, [=, this, &parameter](Color color) {
        button->setColor(color);
        arguments_.setTriple(parameter, {color.r, color.g, color.b});
        tellOfEdit();
    });
    return {&parameter, button,
            [=, this, &parameter](const Project&) { button->setColor(colorOfTriple(arguments_.triple(parameter))); }};
}

ParameterForm::Field ParameterForm::textField(const Parameter& parameter) {
    auto* line = named(new QLineEdit, parameter);
    connect(line, &QLineEdit::textEdited, this, [this, &parameter](const QString& text) {
        arguments_.set(parameter, text.toStdString());
        tellOfEdit();
    });
    return {&parameter, line, [=, this, &parameter](const Project&) {
                line->setText(
                    toQt(arguments_.has(parameter) ? arguments_.get<std::string>(parameter) : parameter.none));
            }};
}

ParameterForm::Field ParameterForm::filesField(const Parameter& parameter) {
    QLabel* label = plainLabel();
    QAbstractButton* add = named(sideButton("", tr("Add…"), {}), parameter);
    QAbstractButton* clear =
        sideButton(qPrintable(fieldName(prefix_, parameter) + "Clear"), tr("Clear"), tr("Use none of these files"));
    connect(add, &QAbstractButton::clicked, this, [this, &parameter] { emit fileWanted(&parameter); });
    connect(clear, &QAbstractButton::clicked, this, [this, &parameter] { setFile(parameter, FilePaths()); });
    return {&parameter, inOneRow({label, add, clear}), [=, this, &parameter](const Project&) {
                QStringList names;
                for (const std::string& path : arguments_.get<FilePaths>(parameter)) {
                    names << toQt(fileNameOf(extensionOf(path) == "mcmeta" ? folderOf(path) : path));
                }
                label->setText(names.isEmpty() ? recordText(parameter.none)
                                               : names.mid(0, 4).join('\n') + (names.size() > 4 ? "\n…" : ""));
                clear->setEnabled(!names.isEmpty());
            }};
}

ParameterForm::Field ParameterForm::imageField(const Parameter& parameter) {
    QLabel* label = plainLabel();
    QAbstractButton* button = named(sideButton("", {}, {}), parameter);
    connect(button, &QAbstractButton::clicked, this, [this, &parameter] {
        arguments_.get<ImagePtr>(parameter) ? setFile(parameter, ImagePtr()) : emit fileWanted(&parameter);
    });
    return {&parameter, inOneRow({label, button}), [=, this, &parameter](const Project&) {
                const auto& image = arguments_.get<ImagePtr>(parameter);
                label->setText(image ? tr("Image, %1 × %2").arg(image->width).arg(image->height)
                                     : recordText(parameter.none));
                button->setText(image ? tr("Use %1").arg(recordText(parameter.none)) : tr("Use Image…"));
            }};
}

} // namespace vx
