#include "views/markers/typed_field.h"

#include "core/base/text.h"
#include "core/json/json_index.h"
#include "core/json/json_text.h"
#include "views/session/qt_convert.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/color_button.h"
#include "views/widgets/color_picker.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>

namespace vx {
namespace {

std::string textOfJson(const std::string& json) {
    return json.starts_with('"') && asJsonValue(json, 0) ? decodeJsonString(json) : json;
}

} // namespace

TypedField::TypedField(MarkerProperty property, const QString& name, QWidget* parent)
    : QWidget(parent), property_(std::move(property)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(
        described(makeControl(), qPrintable(name), toQt(property_.name), tr("A value for your game to read")));
}

void TypedField::showValue(const std::string& json, const Targets& targets) {
    show_(json, targets);
}

QWidget* TypedField::makeControl() {
    using Type = MarkerProperty::Type;
    if (property_.type == Type::Number || property_.type == Type::Whole) {
        auto* field = new NumberField(-1e9, 1e9, property_.type == Type::Number ? 4 : 0);
        connect(field, &NumberField::valueChanged, this,
                [this](double value) { emit edited(numberText(value), false); });
        show_ = [field](const std::string& json, const Targets&) { field->showValue(parseNumber(json).value_or(0)); };
        return field;
    }
    if (property_.type == Type::Switch) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [this](bool on) { emit edited(on ? "true" : "false", false); });
        show_ = [box](const std::string& json, const Targets&) { box->setChecked(json == "true"); };
        return box;
    }
    if (property_.type == Type::Color) {
        auto* button = new ColorButton;
        connect(button->picker(), &ColorPicker::colorChanged, this,
                [this](Color color) { emit edited(jsonString(hexColor(color)), true); });
        show_ = [button](const std::string& json, const Targets&) {
            button->setColor(parseHexColor(textOfJson(json)).value_or(Color{}));
        };
        return button;
    }
    if (property_.type == Type::Text) {
        auto* field = new QLineEdit;
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (field->isModified()) {
                field->setModified(false);
                emit edited(jsonString(field->text().toStdString()), false);
            }
        });
        show_ = [field](const std::string& json, const Targets&) {
            if (!field->isModified()) {
                field->setText(toQt(textOfJson(json)));
            }
        };
        return field;
    }
    auto* box = new ChoiceBox;
    connect(box, &QComboBox::activated, this,
            [this, box] { emit edited(box->currentData().toString().toStdString(), false); });
    show_ = [this, box, shown = Targets()](const std::string& json, Targets entries) mutable {
        if (property_.type == Type::Link) {
            entries.prepend({tr("None"), "\"\""});
        }
        for (const std::string& choice :
             property_.type == Type::Choice ? property_.choices : std::vector<std::string>()) {
            entries.append({toQt(choice), toQt(jsonString(choice))});
        }
        if (std::ranges::count(entries, toQt(json), &Targets::value_type::second) == 0) {
            entries.append({tr("%1 (gone)").arg(toQt(textOfJson(json))), toQt(json)});
        }
        if (std::exchange(shown, entries) != entries) {
            box->clear();
            for (const auto& [title, value] : entries) {
                box->addItem(title, value);
            }
        }
        box->setCurrentIndex(box->findData(toQt(json)));
    };
    return box;
}

} // namespace vx
