#include "views/widgets/properties_table.h"

#include "core/base/unique_names.h"
#include "core/edit/soundness.h"
#include "core/json/json_index.h"
#include "core/json/json_text.h"
#include "views/widgets/banner.h"
#include "views/widgets/labels.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace vx {
namespace {

/// What is not JSON that a project file can hold is text.
std::string jsonFromTyped(const std::string& text) {
    return asJsonValue(text, deepestProperty).value_or(jsonString(text));
}

QString typedFromJson(const std::string& json) {
    if (json.starts_with('"') && asJsonValue(json, 0)) {
        if (const std::string text = decodeJsonString(json); !asJsonValue(text, deepestProperty)) {
            return QString::fromStdString(text);
        }
    }
    return QString::fromStdString(json);
}

} // namespace

PropertiesTable::PropertiesTable(QWidget* parent) : QWidget(parent), grid_(new QGridLayout), refusal_(new Banner) {
    auto* add = described(new QPushButton(tr("Add Property")), "addProperty", tr("Add Property"),
                          tr("Add a value of your own. It is saved and exported for your game to read."));
    add->setAutoDefault(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    grid_->setSpacing(3);
    column->addLayout(grid_);
    column->addWidget(refusal_);
    column->addWidget(add, 0, Qt::AlignLeft);
    connect(add, &QPushButton::clicked, this, &PropertiesTable::addField);
}

void PropertiesTable::setFields(const Fields& fields) {
    if (fields != fields_) {
        fields_ = fields;
        refusal_->setMessage({});
        showFields();
    }
}

void PropertiesTable::addRow() {
    const std::size_t index = rows_.size();
    const Row row{described(new QLineEdit, "propertyName", tr("Property name"), tr("The name of the property")),
                  described(new QLineEdit, "propertyValue", tr("Property value"),
                            tr("Text, a number, true, false, or JSON such as [1, 2]. Quotes make anything text.")),
                  described(new QToolButton, "removeProperty", tr("Remove property"), tr("Remove this property"))};
    row.value->setMaxLength(std::numeric_limits<int>::max()); // Qt would cut a long one short.
    row.value->setPlaceholderText(tr("value"));
    row.remove->setText(QStringLiteral("×"));
    row.remove->setAutoRaise(true);
    grid_->addWidget(row.name, static_cast<int>(index), 0);
    grid_->addWidget(row.value, static_cast<int>(index), 1);
    grid_->addWidget(row.remove, static_cast<int>(index), 2);
    for (const QLineEdit* field : {row.name, row.value}) {
        connect(field, &QLineEdit::editingFinished, this, [this, index] { takeRow(index); });
    }
    connect(row.remove, &QToolButton::clicked, this, [this, index] {
        Fields fields = fields_;
        fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(index));
        publish(fields);
    });
    rows_.push_back(row);
}

void PropertiesTable::showFields() {
    while (rows_.size() < fields_.size()) {
        addRow();
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        const bool used = index < fields_.size();
        row.name->setText(used ? QString::fromStdString(fields_[index].name) : QString());
        row.value->setText(used ? typedFromJson(fields_[index].json) : QString());
        for (QWidget* part : std::initializer_list<QWidget*>{row.name, row.value, row.remove}) {
            part->setVisible(used);
        }
    }
}

void PropertiesTable::addField() {
    const QString name = firstThatSuits(
        tr("property"), [](int number) { return tr("property %1").arg(number); },
        [this](const QString& each) { return !hasField(each.toStdString()); });
    Fields fields = fields_;
    fields.push_back({name.toStdString(), "\"\""});
    const std::size_t index = fields_.size();
    publish(fields);
    rows_[index].name->setFocus();
    rows_[index].name->selectAll();
}

void PropertiesTable::takeRow(std::size_t index) {
    if (index >= fields_.size()) {
        return;
    }
    const Row& row = rows_[index];
    const QString name = row.name->text().trimmed();
    Fields fields = fields_;
    if (row.name->isModified() && name.toStdString() != fields[index].name) {
        if (name.isEmpty() || hasField(name.toStdString())) {
            refusal_->setMessage(name.isEmpty() ? tr("A property needs a name.")
                                                : tr("Another property is already named “%1”.").arg(name));
            showFields();
            return;
        }
        fields[index].name = name.toStdString();
    }
    if (row.value->isModified()) {
        fields[index].json = jsonFromTyped(row.value->text().toStdString());
    }
    publish(fields);
}

void PropertiesTable::publish(const Fields& fields) {
    if (fields != fields_) {
        setFields(fields);
        emit edited(fields);
    }
}

bool PropertiesTable::hasField(const std::string& name) const {
    return std::ranges::find(fields_, name, &Field::name) != fields_.end();
}

} // namespace vx
