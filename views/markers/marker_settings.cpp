#include "views/markers/marker_settings.h"

#include "core/base/limits.h"
#include "core/edit/tree_edits.h"
#include "core/json/json_text.h"
#include "core/placement/instances.h"
#include "core/placement/markers.h"
#include "views/markers/marker_kinds_dialog.h"
#include "views/session/qt_convert.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/color_button.h"
#include "views/widgets/color_picker.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QAbstractButton>
#include <QCheckBox>

namespace vx {

MarkerSettings::MarkerSettings(EditorSession& session, QWidget* parent)
    : QWidget(parent), session_(session), form_(new Form), properties_(new Form) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(form_);
    column->addLayout(properties_);
    addKindRows();
    auto* size = form_->add("volumeSize", tr("Size"), tr("From side to side, in blocks"),
                            new VectorField(0.01, limits::blockCoordinate, 4));
    connect(size, &VectorField::edited, this, [this](int axis, double value) {
        change(tr("Resize volume"), [=](Marking& marking) {
            if (marking.volume) {
                marking.volume->size[axis] = value;
                marking.volume->size =
                    marking.volume->form == Volume::Form::Sphere ? glm::dvec3(value) : marking.volume->size;
            }
        });
    });
    rows_.push_back({size, [size](const Marking& marking) {
                         size->showValue(marking.volume.value_or(Volume{}).size);
                         return marking.volume.has_value();
                     }});
    addLampRows();
    addNumberRow("cameraFov", tr("Field of view"), tr("In degrees, from top to bottom"), 1, 179,
                 [](Marking& each) { return each.camera && each.camera->height == 0 ? &each.camera->fov : nullptr; });
    addNumberRow("cameraHeight", tr("Flat height"),
                 tr("Above 0 it is orthographic, and sees this many blocks from top to bottom"), 0,
                 limits::blockCoordinate, [](Marking& each) { return each.camera ? &each.camera->height : nullptr; });
}

void MarkerSettings::addKindRows() {
    kind_ = described(new ChoiceBox, "markerKind", tr("Kind"),
                      tr("What it is to your game. A kind has properties with types and defaults."));
    QAbstractButton* kinds = sideButton("editMarkerKinds", tr("Kinds…"), tr("Define the project's kinds of marker"));
    form_->addRow(tr("Kind"), inOneRow({kind_, kinds}));
    connect(kinds, &QAbstractButton::clicked, this, [this] { session_.actions().find("marker.kinds")->trigger(); });
    connect(kind_, &QComboBox::activated, this, [this] {
        const std::string name = kind_->currentData().toString().toStdString();
        change(tr("Change the marker's kind"), [&](Marking& marking) {
            if (const MarkerKind* kind = session_.project().findMarkerKind(name);
                kind != nullptr && marking.kind != name) {
                setForm(marking, kind->form);
            }
            marking.kind = name;
        });
    });
    auto* form =
        form_->add("markerForm", tr("Form"), tr("A point, a volume such as a trigger, a path, a light or a camera"),
                   new ChoiceBox(MarkerKindsDialog::formTitles()));
    connect(form, &QComboBox::activated, this, [this](int index) {
        change(tr("Change the marker's form"),
               [=](Marking& marking) { setForm(marking, static_cast<MarkerForm>(index)); });
    });
    rows_.push_back({form, [form](const Marking& marking) {
                         form->setCurrentIndex(static_cast<int>(formOf(marking)));
                         return true;
                     }});
}

void MarkerSettings::addLampRows() {
    auto* color = form_->add("lampColor", tr("Colour"), tr("Of its light"), new ColorButton);
    connect(color->picker(), &ColorPicker::colorChanged, this, [this](Color chosen) {
        change(
            tr("Colour of the light"),
            [=](Marking& marking) {
                if (marking.light) {
                    marking.light->color = chosen;
                }
            },
            true);
    });
    connect(color->picker(), &ColorPicker::editingFinished, this, [this] { session_.document().closeStep(); });
    rows_.push_back({color, [color](const Marking& marking) {
                         color->setColor(marking.light.value_or(Lamp{}).color);
                         return marking.light.has_value();
                     }});
    addNumberRow("lampStrength", tr("Strength"), tr("The light on a face one block away. Daylight is about 3."), 0,
                 Lamp::strongest, [](Marking& each) { return each.light ? &each.light->strength : nullptr; });
    addNumberRow("lampRadius", tr("Radius"),
                 tr("Of the lamp, in blocks. In a render, a larger one casts softer shadows."), 0, 64,
                 [](Marking& each) { return each.light ? &each.light->radius : nullptr; });
    auto* spot =
        form_->add("lampSpot", tr("Spot"), tr("It shines in a cone, the way that the marker faces"), new QCheckBox);
    connect(spot, &QCheckBox::clicked, this, [this](bool on) {
        change(tr("Change the light"), [on](Marking& marking) {
            if (marking.light) {
                marking.light->kind = on ? Lamp::Kind::Spot : Lamp::Kind::Point;
            }
        });
    });
    rows_.push_back({spot, [spot](const Marking& marking) {
                         spot->setChecked(marking.light && marking.light->kind == Lamp::Kind::Spot);
                         return marking.light.has_value();
                     }});
    addNumberRow("lampAngle", tr("Angle"), tr("Of its cone, from side to side, in degrees"), 1, 180, [](Marking& each) {
        return each.light && each.light->kind == Lamp::Kind::Spot ? &each.light->angle : nullptr;
    });
}

void MarkerSettings::addNumberRow(const char* name, const QString& title, const QString& tip, double lowest,
                                  double highest, double* (*number)(Marking&)) {
    auto* field = form_->add(name, title, tip, new NumberField(lowest, highest, 2));
    connect(field, &NumberField::valueChanged, this, [=, this](double value) {
        change(title, [=](Marking& marking) {
            if (double* target = number(marking)) {
                *target = value;
            }
        });
    });
    rows_.push_back({field, [=](Marking marking) {
                         const double* value = number(marking);
                         field->showValue(value != nullptr ? *value : lowest);
                         return value != nullptr;
                     }});
}

void MarkerSettings::change(const QString& step, const std::function<void(Marking&)>& edit, bool inRun) {
    session_.edit(
        step,
        [&](Project& project) {
            changeInstances(project, session_.holder(), ids_, [&](Instance& each) { edit(each.marking.toChange()); });
        },
        inRun ? step : QString());
}

void MarkerSettings::setValue(const MarkerProperty& property, std::string json, bool inRun) {
    const QString step = tr("Set %1").arg(toQt(property.name));
    session_.edit(
        step,
        [&](Project& project) {
            // A marker gets its id when the first link leads to it.
            if (property.type == MarkerProperty::Type::Link && json.starts_with('#')) {
                project.updateGridAsset(session_.holder(), [&](GridAsset& asset) {
                    json = jsonString(keyFor(asset, std::stoi(json.substr(1))));
                });
            }
            changeInstances(project, session_.holder(), ids_, [&](Instance& each) {
                const auto own = std::ranges::find(each.properties, property.name, &Field::name);
                (own != each.properties.end() ? *own : each.properties.emplace_back(property.name)).json = json;
            });
        },
        inRun ? step : QString());
}

void MarkerSettings::showMarkers(const InstanceTree& tree, int place, const InstanceIds& ids) {
    ids_ = ids;
    const Marking& marking = *tree[place].marking;
    QStringList names{QString()};
    for (const MarkerKind& kind : *session_.project().markerKinds) {
        names << toQt(kind.name);
    }
    if (!names.contains(toQt(marking.kind))) {
        names << toQt(marking.kind);
    }
    if (kind_->property("names") != names) {
        kind_->setProperty("names", names);
        kind_->clear();
        for (const QString& name : names) {
            kind_->addItem(name.isEmpty() ? tr("None") : name, name);
        }
    }
    kind_->setCurrentIndex(static_cast<int>(names.indexOf(toQt(marking.kind))));
    for (const Row& row : rows_) {
        form_->setRowVisible(row.control, row.show(marking));
    }
    showProperties(tree, place);
}

void MarkerSettings::showProperties(const InstanceTree& tree, int place) {
    const MarkerKind* kind = session_.project().findMarkerKind(tree[place].marking->kind);
    const std::vector<MarkerProperty> wanted = kind != nullptr ? kind->properties : std::vector<MarkerProperty>();
    if (!std::ranges::equal(wanted, fields_, {}, {}, &TypedField::typed)) {
        for (TypedField* field : std::exchange(fields_, {})) {
            const QFormLayout::TakeRowResult row = properties_->takeRow(field);
            for (const QLayoutItem* item : {row.labelItem, row.fieldItem}) {
                item->widget()->hide();
                item->widget()->deleteLater();
                delete item;
            }
        }
        for (const MarkerProperty& property : wanted) {
            TypedField* field =
                fields_.emplace_back(new TypedField(property, "markerValue" + QString::number(fields_.size())));
            QLabel* label = plainLabel(fontMetrics().elidedText(toQt(property.name), Qt::ElideRight, 110));
            label->setWordWrap(false);
            properties_->addRow(label, field);
            connect(field, &TypedField::edited, this, std::bind_front(&MarkerSettings::setValue, this, property));
        }
    }
    TypedField::Targets targets;
    const bool links = std::ranges::count(wanted, MarkerProperty::Type::Link, &MarkerProperty::type) > 0;
    for (int other = 0; links && other < tree.size(); ++other) {
        if (const Instance& each = tree[other]; other != place && tree.isMarker(other)) {
            targets.append(
                {toQt(!each.name.empty() ? each.name : each.marking->kind + " #" + std::to_string(other + 1)),
                 each.key.empty() ? '#' + QString::number(other) : toQt(jsonString(each.key))});
        }
    }
    const Fields values = propertiesWithDefaults(session_.project(), tree[place]);
    for (TypedField* field : fields_) {
        field->showValue(std::ranges::find(values, field->typed().name, &Field::name)->json,
                         field->typed().type == MarkerProperty::Type::Link ? targets : TypedField::Targets());
    }
}

} // namespace vx
