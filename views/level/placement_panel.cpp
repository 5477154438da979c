#include "views/level/placement_panel.h"

#include "core/base/limits.h"
#include "core/edit/shape_settings.h"
#include "core/placement/rotations.h"
#include "views/markers/marker_settings.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_chooser.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/properties_table.h"

#include <QLineEdit>

namespace vx {
namespace {

/// Those that its kind has no field for.
Fields untypedProperties(const Project& project, const Instance& instance) {
    Fields fields = instance.properties;
    if (const MarkerKind* kind = project.findMarkerKind(instance.marking->kind)) {
        std::erase_if(fields, [&](const Field& field) {
            return std::ranges::count(kind->properties, field.name, &MarkerProperty::name) > 0;
        });
    }
    return fields;
}

} // namespace

PlacementPanel::PlacementPanel(InstanceSelection& selection, QWidget* parent)
    : QWidget(parent), selection_(selection), advice_(hintLabel()), controls_(new QWidget),
      marker_(new MarkerSettings(selection.session())), properties_(new PropertiesTable) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(controls_);
    column->addWidget(advice_); // Below, so that its coming moves no field.
    column->addStretch();
    auto* form = form_ = new Form(controls_);
    form->setContentsMargins({});
    name_ = form->add("instanceName", tr("Name"), tr("Its name in the outliner and in exports"), new QLineEdit);
    object_ = form->add("instanceObject", tr("Object"),
                        tr("What stands here. A marker is a named point, such as a spawn point."),
                        new AssetChooser(AssetKind::Object, tr("None: a marker or a group")));
    form->addRow(marker_);
    addTransformControls(*form);
    addChoices(*form);
    form->addHeading(tr("Properties"));
    form->addRow(properties_);

    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (name_->isModified()) {
            name_->setModified(false);
            selection_.change(
                tr("Rename"), selection_.ids(),
                [name = name_->text().trimmed().toStdString()](Instance& instance) { instance.name = name; });
        }
    });
    connect(object_, &AssetChooser::chosen, this, [this](AssetId object) {
        selection_.change(tr("Replace object"), selection_.ids(),
                          [object](Instance& instance) { instance.object = object; });
    });
    connect(properties_, &PropertiesTable::edited, this, &PlacementPanel::takeProperties);
    connect(&selection, &InstanceSelection::changed, this, [this] {
        name_->setModified(false);
        showInstances();
    });
    connect(&selection.session(), &EditorSession::changed, this, &PlacementPanel::showInstances);
    connect(&selection.session(), &EditorSession::poseChanged, this, &PlacementPanel::showInstances);
    showInstances();
}

void PlacementPanel::addTransformControls(Form& form) {
    position_ =
        form.add("instancePosition", tr("Position"),
                 tr("Of the pivot, from its parent: in blocks, or within an object in cells. Several move together."),
                 new VectorField(-limits::blockCoordinate, limits::blockCoordinate, 5));
    rotation_ = form.add("instanceRotation", tr("Rotation"), tr("In degrees: about Z, then X, then Y"),
                         new VectorField(-360, 360, 2));
    scale_ = form.add("instanceScale", tr("Scale"), tr("A negative factor mirrors"), new VectorField(-1000, 1000, 4));
    rotation_->setStep(15);
    scale_->setStep(0.125);

    connect(position_, &VectorField::edited, this, [this](int axis, double value) {
        if (const auto instances = selection_.instances(); !instances.empty()) {
            setPose(tr("Move"),
                    [axis, by = value / unitsPerBlock() - instances[0]->position[axis]](Instance& instance) {
                        instance.position[axis] = snapped(instance.position[axis] + by, 0);
                    });
        }
    });
    connect(rotation_, &VectorField::edited, this, [this](int axis, double value) {
        // One rotation has several sets of angles, and the one on show is what the user means.
        const bool alone = selection_.ids().size() == 1;
        setPose(tr("Rotate"), [&](Instance& instance) {
            glm::dvec3 angles = alone ? rotation_->value() : eulerAngles(instance.rotation);
            angles[axis] = value;
            instance.rotation = fromEulerAngles(angles);
        });
    });
    connect(scale_, &VectorField::edited, this, [this](int axis, double value) {
        if (value == 0 && !selection_.session().stage().animating) {
            selection_.session().showStatus(tr("A scale of 0 would make it vanish. Hide it instead."));
            showInstances();
            return;
        }
        setPose(tr("Scale"), [&](Instance& instance) { instance.scale[axis] = value; });
    });
}

void PlacementPanel::addChoices(Form& form) {
    joint_ = form.add("instanceJoint", tr("Joint"),
                      tr("The point that it turns about: its object's pivot, in cells. The voxels stay."),
                      new VectorField(-limits::blockCoordinate, limits::blockCoordinate, 1));
    joint_->setStep(0.5);
    layer_ = form.add("instanceLayer", tr("Layer"), tr("Layers are listed under the Outliner"), new ChoiceBox);
    plays_ =
        form.add("instancePlays", tr("Plays"), tr("A clip of its object that it loops in the view"), new ChoiceBox);
    connect(joint_, &VectorField::edited, this, [this](int axis, double cells) {
        selection_.session().edit(tr("Move joint"), [&](Project& project) {
            const auto& chosen = selection_.instances();
            if (const Object* object = chosen.empty() ? nullptr : project.objects.find(chosen[0]->object)) {
                glm::dvec3 pivot = object->pivot;
                pivot[axis] = std::round(2 * cells) / 2 / project.settings.resolution;
                movePivot(project, object->id, pivot);
            }
        });
        showInstances();
    });
    connect(layer_, &QComboBox::activated, this, [this] {
        selection_.change(
            tr("Put on a layer"), selection_.ids(),
            [name = layer_->currentData().toString().toStdString()](Instance& each) { each.layer = name; });
    });
    connect(plays_, &QComboBox::activated, this, [this] {
        const std::string clip = plays_->currentData().toString().toStdString();
        const Project project = selection_.session().project();
        selection_.change(tr("Play a clip"), selection_.ids(), [&](Instance& each) {
            const Object* object = project.objects.find(each.object);
            each.plays =
                clip.empty() || (object != nullptr && object->findAnimation(clip) != nullptr) ? clip : each.plays;
        });
    });
}

void PlacementPanel::setPose(const QString& step, const std::function<void(Instance&)>& change) {
    selection_.pose(step, [&](Project& project, AssetId holder, const InstanceIds& ids) {
        changeInstances(project, holder, ids, change);
    });
}

double PlacementPanel::unitsPerBlock() const {
    const Project& project = selection_.session().project();
    return project.kindOf(selection_.session().holder()) == AssetKind::Object ? project.settings.resolution : 1;
}

void PlacementPanel::showChoices(const Instance& first) {
    const Project& project = selection_.session().project();
    const Object* object = project.objects.find(first.object);
    const auto offer = [this](ChoiceBox* box, const auto& named, const std::string& current) {
        QStringList names{QString()};
        for (const auto& each : named) {
            names << toQt(each.name);
        }
        if (box->property("names") != names) {
            box->setProperty("names", names);
            box->clear();
            for (const QString& name : names) {
                box->addItem(name.isEmpty() ? tr("None") : name, name);
            }
        }
        box->setCurrentIndex(static_cast<int>(std::max<qsizetype>(names.indexOf(toQt(current)), 0)));
        form_->setRowVisible(box, names.size() > 1);
    };
    offer(layer_, project.findGridAsset(selection_.session().holder())->layers, first.layer);
    offer(plays_, object != nullptr ? std::span(*object->animations) : std::span<const Animation>(), first.plays);
    form_->setRowVisible(joint_, unitsPerBlock() > 1);
    joint_->setEnabled(object != nullptr && selection_.ids().size() == 1);
    joint_->showValue(object != nullptr ? object->pivot * unitsPerBlock() : glm::dvec3(0));
    form_->setRowVisible(object_, !selection_.session().stage().animating); // Frames are changed in the timeline.
}

void PlacementPanel::showInstances() {
    const std::vector<const Instance*> instances = selection_.instances();
    controls_->setVisible(!instances.empty());
    advice_->setVisible(instances.size() != 1 || selection_.movable().empty());
    if (instances.empty()) {
        advice_->setText(
            tr("Select a placed object or a part in the Outliner, or click one with the Placed Objects tool, to see "
               "its numbers here."));
        return;
    }
    const Project& project = selection_.session().project();
    const Instance& first = *instances[0];
    advice_->setText(instances.size() > 1 ? tr("%1 selected. A change goes to them all.").arg(instances.size())
                                          : tr("Locked. Unlock it in the outliner to move it."));
    if (!name_->isModified()) {
        name_->setText(toQt(first.name));
    }
    name_->setPlaceholderText(toQt(displayName(project, first)));
    object_->showAssets(project, first.object);
    position_->showValue(first.position * unitsPerBlock());
    showChoices(first);
    if (std::abs(glm::dot(fromEulerAngles(rotation_->value()), glm::normalize(first.rotation))) < 1 - 1e-12) {
        rotation_->showValue(glm::round(eulerAngles(first.rotation) * 100.0) / 100.0 + 0.0);
    }
    scale_->showValue(first.scale);
    const bool movable = !selection_.movable().empty();
    for (VectorField* field : {position_, rotation_, scale_}) {
        field->setEnabled(movable);
    }
    const int place = selection_.places().front();
    const bool isMarked = selection_.tree().isMarker(place) || *first.marking != Marking{};
    form_->setRowVisible(marker_, isMarked);
    if (isMarked) {
        marker_->showMarkers(selection_.tree(), place, selection_.ids());
    }
    properties_->setFields(untypedProperties(project, first));
}

void PlacementPanel::takeProperties(const Fields& fields) {
    const std::vector<const Instance*> instances = selection_.instances();
    if (instances.empty()) {
        return;
    }
    // The others get only what changed, and keep the values that are their own.
    Instance shown = *instances[0];
    shown.properties = untypedProperties(selection_.session().project(), shown);
    selection_.change(tr("Edit properties"), selection_.ids(), [&](Instance& instance) {
        if (instance.id == shown.id) {
            std::erase_if(instance.properties, [&](const Field& own) {
                return std::ranges::count(shown.properties, own) + std::ranges::count(fields, own.name, &Field::name) >
                       0;
            });
            instance.properties.insert(instance.properties.end(), fields.begin(), fields.end());
            return;
        }
        std::erase_if(instance.properties, [&](const Field& own) {
            return std::ranges::count(shown.properties, own.name, &Field::name) >
                   std::ranges::count(fields, own.name, &Field::name);
        });
        for (const Field& field : fields) {
            if (std::ranges::count(shown.properties, field) == 0) {
                std::erase_if(instance.properties, [&](const Field& own) { return own.name == field.name; });
                instance.properties.push_back(field);
            }
        }
    });
}

} // namespace vx
