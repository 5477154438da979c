#include "views/markers/marker_kinds_dialog.h"

#include "core/base/text.h"
#include "core/json/json_text.h"
#include "core/placement/markers.h"
#include "views/markers/typed_field.h"
#include "views/session/qt_convert.h"
#include "views/widgets/banner.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/color_button.h"
#include "views/widgets/color_picker.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QToolButton>

namespace vx {
namespace {

template <class Named>
std::string freeNameAmong(const std::vector<Named>& all, const QString& wanted) {
    UniqueNames names;
    for (const Named& each : all) {
        names.reserve(each.name);
    }
    return names.claim(wanted.toStdString());
}

/// Calls `take` with the trimmed text once the user has finished changing it.
void whenTyped(QLineEdit* field, const std::function<void(const QString&)>& take) {
    QObject::connect(field, &QLineEdit::editingFinished, field, [=] {
        if (field->isModified()) {
            field->setModified(false);
            take(field->text().trimmed());
        }
    });
}

} // namespace

QStringList MarkerKindsDialog::formTitles() {
    return {tr("Point"), tr("Box"), tr("Sphere"), tr("Path"), tr("Light"), tr("Camera")};
}

MarkerKindsDialog::MarkerKindsDialog(EditorSession& session, QWidget* parent)
    : QDialog(parent), session_(session),
      list_(described(new QListWidget, "markerKinds", tr("Kinds"), tr("The project's kinds of marker"))),
      remove_(
          sideButton("removeMarkerKind", tr("Remove"), tr("Its markers stay, with the values that they were given"))),
      refusal_(new Banner), details_(makeKindForm()) {
    setObjectName("markerKindsDialog");
    setWindowTitle(tr("Kinds of Marker"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(760, 420);
    QAbstractButton* add =
        sideButton("addMarkerKind", tr("Add"), tr("Add a kind, such as an enemy, a door or a trigger"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    list_->setFixedWidth(180);
    auto* grid = new QGridLayout(this);
    grid->addWidget(list_, 0, 0);
    grid->addWidget(scrolling(details_), 0, 1);
    grid->addWidget(refusal_, 1, 0, 1, 2);
    grid->addWidget(inOneRow({add, remove_}), 2, 0);
    grid->addWidget(buttons, 2, 1);
    grid->setColumnStretch(1, 1);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(add, &QAbstractButton::clicked, this, &MarkerKindsDialog::addKind);
    connect(qobject_cast<QAbstractButton*>(remove_), &QAbstractButton::clicked, this, [this] {
        session_.edit(tr("Remove a kind of marker"),
                      [name = current()->name](Project& project) { replaceMarkerKind(project, name, std::nullopt); });
    });
    connect(list_, &QListWidget::currentRowChanged, this, &MarkerKindsDialog::showKind);
    connect(&session, &EditorSession::changed, this, [this](const ChangeSet& changes) {
        if (changes.markerKinds) {
            showKinds();
        }
    });
    showKinds();
}

QWidget* MarkerKindsDialog::makeKindForm() {
    auto* page = new QWidget;
    auto* form = new Form(page);
    name_ = form->add("markerKindName", tr("Name"), tr("What your game knows it by"), new QLineEdit);
    form_ = form->add("markerKindForm", tr("Form"), tr("What a marker becomes when it is given this kind"),
                      new ChoiceBox(formTitles()));
    icon_ = form->add("markerKindIcon", tr("Icon"), tr("What shows in the view"),
                      new ChoiceBox({tr("Flag"), tr("Person"), tr("Star"), tr("Diamond"), tr("Cross"), tr("Arrow")}));
    color_ = form->add("markerKindColor", tr("Colour"), tr("Of its icon, volume and path"), new ColorButton);
    form->addHeading(tr("Properties, with their types and defaults"));
    rows_ = new QGridLayout;
    rows_->setSpacing(3);
    form->addRow(rows_);
    QAbstractButton* add =
        sideButton("addMarkerProperty", tr("Add Property"), tr("Every marker of this kind will have it"));
    form->addRow(inOneRow({new QWidget, add}));
    whenTyped(name_, [this](const QString& typed) {
        const std::string name = typed.toStdString();
        if (current() != nullptr &&
            acceptsName(name, name != current()->name && session_.project().findMarkerKind(name) != nullptr)) {
            change([&](MarkerKind& kind) { kind.name = name; });
        }
    });
    connect(form_, &QComboBox::activated, this,
            [this](int index) { change([=](MarkerKind& kind) { kind.form = static_cast<MarkerForm>(index); }); });
    connect(icon_, &QComboBox::activated, this,
            [this](int index) { change([=](MarkerKind& kind) { kind.icon = static_cast<MarkerIcon>(index); }); });
    connect(color_->picker(), &ColorPicker::colorChanged, this,
            [this](Color color) { change([=](MarkerKind& kind) { kind.color = color; }, true); });
    connect(add, &QAbstractButton::clicked, this, [this] {
        change([](MarkerKind& kind) { kind.properties.push_back({freeNameAmong(kind.properties, tr("property"))}); });
    });
    return page;
}

bool MarkerKindsDialog::acceptsName(const std::string& name, bool taken) {
    refusal_->setMessage(name.empty() ? tr("A name cannot be empty.")
                                      : (taken ? tr("“%1” is taken.").arg(toQt(name)) : QString()));
    if (name.empty() || taken) {
        listed_.clear();
        showKind();
    }
    return !name.empty() && !taken;
}

void MarkerKindsDialog::addKind() {
    session_.edit(tr("New kind of marker"), [](Project& project) {
        constexpr std::array<Color, 6> colors{
            {{255, 196, 64}, {240, 90, 80}, {110, 220, 120}, {200, 130, 255}, {90, 170, 255}, {255, 140, 190}}};
        replaceMarkerKind(project, "",
                          MarkerKind{.name = freeNameAmong(*project.markerKinds, tr("kind")),
                                     .color = colors[project.markerKinds->size() % colors.size()]});
    });
    list_->setCurrentRow(list_->count() - 1);
    name_->setFocus();
    name_->selectAll();
}

const MarkerKind* MarkerKindsDialog::current() const {
    const std::vector<MarkerKind>& kinds = *session_.project().markerKinds;
    return list_->currentRow() >= 0 && list_->currentRow() < std::ssize(kinds) ? &kinds[list_->currentRow()] : nullptr;
}

void MarkerKindsDialog::change(const std::function<void(MarkerKind&)>& edit, bool inRun) {
    if (current() == nullptr) {
        return;
    }
    MarkerKind kind = *current();
    edit(kind);
    const QString step = tr("Change the kind %1").arg(toQt(kind.name));
    session_.edit(
        step, [&, name = current()->name](Project& project) { replaceMarkerKind(project, name, kind); },
        inRun ? step : QString());
}

void MarkerKindsDialog::changeProperty(int row, const std::function<void(MarkerProperty&)>& edit, bool inRun) {
    change(
        [&](MarkerKind& kind) {
            if (row < std::ssize(kind.properties)) {
                edit(kind.properties[row]);
            }
        },
        inRun);
}

void MarkerKindsDialog::showKinds() {
    const int row = list_->currentRow();
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const MarkerKind& kind : *session_.project().markerKinds) {
            QPixmap swatch(12, 12);
            swatch.fill(toQt(kind.color));
            list_->addItem(new QListWidgetItem(swatch, toQt(kind.name)));
        }
        list_->setCurrentRow(std::min(std::max(row, 0), list_->count() - 1));
    }
    showKind();
}

void MarkerKindsDialog::showKind() {
    const MarkerKind kind = current() != nullptr ? *current() : MarkerKind{};
    details_->setEnabled(current() != nullptr);
    remove_->setEnabled(current() != nullptr);
    name_->setText(toQt(kind.name));
    form_->setCurrentIndex(static_cast<int>(kind.form));
    icon_->setCurrentIndex(static_cast<int>(kind.icon));
    color_->setColor(kind.color);
    // Rows stay for as long as they can, so that the focus does.
    std::vector<MarkerProperty> layout = kind.properties;
    for (MarkerProperty& property : layout) {
        property = {.type = property.type, .choices = property.choices};
    }
    if (std::exchange(listed_, layout) != layout || layout.empty()) {
        while (const QLayoutItem* item = rows_->takeAt(0)) {
            item->widget()->hide();
            item->widget()->deleteLater();
            delete item;
        }
        for (int row = 0; row < std::ssize(layout); ++row) {
            addPropertyRow(row, kind.properties[row]);
        }
    }
    for (int row = 0; row < std::ssize(layout); ++row) {
        qobject_cast<QLineEdit*>(rows_->itemAtPosition(2 * row, 0)->widget())->setText(toQt(kind.properties[row].name));
        if (auto* standard = qobject_cast<TypedField*>(rows_->itemAtPosition(2 * row, 2)->widget())) {
            standard->showValue(defaultOf(kind.properties[row]));
        }
    }
}

void MarkerKindsDialog::addPropertyRow(int row, const MarkerProperty& property) {
    const auto named = [row](const char* word) { return (word + QString::number(row)).toUtf8(); };
    auto* name = described(new QLineEdit, named("propertyName"), tr("Name"), tr("The property's name"));
    auto* type = described(new ChoiceBox({tr("Text"), tr("Number"), tr("Whole number"), tr("Yes or no"), tr("Choice"),
                                          tr("Colour"), tr("Link")}),
                           named("propertyType"), tr("Type"), tr("A link leads to another marker"));
    type->setMinimumContentsLength(11);
    type->setCurrentIndex(static_cast<int>(property.type));
    auto* standard = new TypedField(property, named("propertyDefault"));
    standard->setEnabled(property.type != MarkerProperty::Type::Link);
    QToolButton* remove = iconButton("asset-remove", named("removeProperty"), tr("Remove this property"));
    for (int column = 0; QWidget * control : std::initializer_list<QWidget*>{name, type, standard, remove}) {
        rows_->setColumnStretch(column, column % 2 == 0 ? 1 : 0);
        rows_->addWidget(control, 2 * row, column++);
    }
    whenTyped(name, [this, row](const QString& typed) {
        const std::string text = typed.toStdString();
        if (current() != nullptr && row < std::ssize(current()->properties) &&
            text != current()->properties[row].name &&
            acceptsName(text, std::ranges::count(current()->properties, text, &MarkerProperty::name) > 0)) {
            changeProperty(row, [&](MarkerProperty& each) { each.name = text; });
        }
    });
    connect(type, &QComboBox::activated, this, [this, row](int index) {
        changeProperty(row, [chosen = static_cast<MarkerProperty::Type>(index)](MarkerProperty& each) {
            each.standard = std::exchange(each.type, chosen) == chosen ? each.standard : "";
        });
    });
    connect(standard, &TypedField::edited, this, [this, row](const std::string& json, bool inRun) {
        changeProperty(row, [&](MarkerProperty& each) { each.standard = json; }, inRun);
    });
    connect(remove, &QToolButton::clicked, this,
            [this, row] { change([row](MarkerKind& kind) { kind.properties.erase(kind.properties.begin() + row); }); });
    if (property.type != MarkerProperty::Type::Choice) {
        return;
    }
    QStringList words;
    std::ranges::transform(property.choices, std::back_inserter(words),
                           [](const std::string& each) { return toQt(each); });
    auto* choices = described(new QLineEdit(words.join(", ")), named("propertyChoices"), tr("Choices"),
                              tr("With commas between them"));
    choices->setPlaceholderText(tr("Its choices, with commas between them"));
    rows_->addWidget(choices, 2 * row + 1, 1, 1, 2);
    whenTyped(choices, [this, row](const QString& typed) {
        changeProperty(row, [&](MarkerProperty& each) {
            each.choices.clear();
            for (const QString& word : typed.split(QRegularExpression("\\s*,\\s*"), Qt::SkipEmptyParts)) {
                each.choices.push_back(word.toStdString());
            }
            each.standard = std::ranges::count(each.choices, each.standard, jsonString) > 0 ? each.standard : "";
        });
    });
}

} // namespace vx
