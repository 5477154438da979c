#include "views/level/object_placer.h"

#include "core/edit/asset_links.h"
#include "core/placement/rotations.h"
#include "views/level/level_edits.h"
#include "views/widgets/asset_chooser.h"
#include "views/widgets/asset_mime.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QCheckBox>
#include <QDropEvent>

namespace vx {

ObjectPlacer::ObjectPlacer(ToolController& tools, Viewport& viewport, InstanceSelection& selection, QObject* parent)
    : LevelTool(tools, viewport, parent), selection_(selection) {
    viewport.setAcceptDrops(true);
    viewport.installEventFilter(this);
}

std::optional<Instance> ObjectPlacer::instanceAt(AssetId object, const Ray& ray, double heading) const {
    const std::optional<SurfacePoint> surface = surfaceAt(ray, true);
    if (!surface) {
        return std::nullopt;
    }
    Instance instance{.object = object, .rotation = fromEulerAngles({0, heading, 0})};
    instance.position =
        restingPosition(*surface, instanceBounds(committed(), instance), selection_.snapping().distance);
    return instance;
}

std::optional<Instance> ObjectPlacer::stampAt(const Ray& ray) const {
    return object_->asset() != AssetId::None ? instanceAt(object_->asset(), ray, heading_->value()) : std::nullopt;
}

void ObjectPlacer::preview(const std::optional<Instance>& instance) {
    if (!instance) {
        std::exchange(ghost_, std::nullopt); // Gone from here before its end is announced.
        return;
    }
    if (!ghost_ || ghost_->stale()) {
        ghost_.emplace(session().begin());
    }
    Project project = ghost_->base();
    addInstance(project, session().editedAsset(), *instance);
    ghost_->preview(std::move(project));
}

bool ObjectPlacer::canPlace(AssetId object) const {
    const AssetId into = session().editedAsset();
    return committed().objects.find(object) != nullptr && committed().findGridAsset(into) != nullptr &&
           object != into && (isAvailable() || std::ranges::count(dependenciesOf(committed(), object), into) == 0);
}

void ObjectPlacer::place(AssetId object, const Ray& ray) {
    Instance instance = instanceAt(object, ray, 0)
                            .value_or(Instance{.object = object,
                                               .position = glm::round(glm::inverse(session().view().frame) *
                                                                      glm::dvec4(viewport().camera().target, 1))});
    if (object == AssetId::None) {
        const std::vector<Instance>& others = *committed().findGridAsset(session().editedAsset())->instances;
        instance.name = isAvailable() && std::ranges::count(others, "spawn", &Instance::name) == 0
                            ? "spawn"
                            : tr("marker").toStdString();
    }
    AssetId id = AssetId::None;
    session().edit(object == AssetId::None ? tr("Add marker")
                                           : tr("Place %1").arg(AssetText::name(committed(), object)),
                   [&](Project& project) { id = addInstance(project, session().editedAsset(), instance); });
    selection_.select({id});
    emit placed();
}

void ObjectPlacer::press(const PointerEvent& event) {
    const std::optional<Instance> instance = event.button == Qt::LeftButton ? stampAt(event.ray) : std::nullopt;
    if (instance && bake_->isChecked()) {
        LevelEdits::stamp(session(), *instance);
    } else if (instance) {
        session().edit(tr("Place %1").arg(object_->currentText()),
                       [&](Project& project) { addInstance(project, session().editedAsset(), *instance); });
    }
}

void ObjectPlacer::move(const PointerEvent& event) {
    preview(stampAt(event.ray));
}

void ObjectPlacer::leave() {
    preview({});
}

QString ObjectPlacer::hint() const {
    return object_->asset() != AssetId::None
               ? tr("Click to stamp %1").arg(object_->currentText())
               : tr("The project has no objects. Import a model, or make one from selected blocks.");
}

QWidget* ObjectPlacer::createOptions() {
    QWidget* row = newOptionsRow();
    object_ = described(new AssetChooser(AssetKind::Object), "stampObject", tr("Object"),
                        tr("What to stamp. Selecting one in Assets also chooses it."));
    object_->setMinimumContentsLength(12);
    heading_ = described(new NumberField(0, 359), "stampHeading", tr("Turn"), tr("About the vertical axis"));
    heading_->setSuffix("°");
    heading_->setSingleStep(90);
    heading_->setWrapping(true);
    bake_ = described(new QCheckBox(tr("Into the grid")), "stampBake", tr("Into the grid"),
                      tr("Its cells become part of the level. When off, each click places an instance."));
    bake_->setChecked(true);
    addOption(row, object_);
    addOption(row, heading_, heading_->accessibleName());
    addOption(row, bake_);

    const auto offer = [this](AssetId wanted) {
        const AssetTable<Object>& objects = committed().objects;
        for (const AssetId candidate : {wanted, object_->asset(), objects.empty() ? AssetId::None : objects[0].id}) {
            wanted = objects.find(wanted) != nullptr ? wanted : candidate;
        }
        object_->showAssets(committed(), wanted);
    };
    connect(&session(), &EditorSession::changed, row, [offer] { offer(AssetId::None); });
    connect(&session(), &EditorSession::selectedAssetChanged, row, [this, offer] { offer(session().selectedAsset()); });
    return row;
}

bool ObjectPlacer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::DragLeave) {
        preview({});
    }
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop) {
        return false;
    }
    auto* drag = static_cast<QDropEvent*>(event);
    const AssetId object = draggedAsset(drag->mimeData());
    if (!canPlace(object)) {
        return false;
    }
    drag->setDropAction(Qt::CopyAction);
    drag->accept();
    const Ray ray = view().rayAt(drag->position());
    event->type() == QEvent::Drop ? place(object, ray) : preview(instanceAt(object, ray, 0));
    return true;
}

} // namespace vx
