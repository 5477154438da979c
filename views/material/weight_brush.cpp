#include "views/material/weight_brush.h"

#include "core/model/raycast.h"
#include "views/material/layers_editor.h"
#include "views/session/qt_convert.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QHBoxLayout>

namespace vx {
namespace {

const std::string brushOverlayName = "weights.brush";

} // namespace

WeightBrush::WeightBrush(EditorSession& session, Viewport& viewport, QObject* parent)
    : ViewportTool(parent), session_(session), viewport_(viewport),
      layers_(described(new ChoiceBox, "weightLayer", tr("Layer"), tr("The layer to paint"))) {
    layers_->setMinimumContentsLength(20);
    dab_.strength = 0.35;
    connect(&session, &EditorSession::changed, this, [this](const ChangeSet& changes) {
        if (changes.touches(AssetKind::Profile)) {
            listLayers();
        }
    });
    connect(layers_, &QComboBox::activated, this,
            [this](int index) { std::tie(dab_.material, dab_.layer) = listed_[index]; });
    listLayers();
}

void WeightBrush::listLayers() {
    layers_->clear();
    listed_.clear();
    for (const Profile& profile : session_.project().profiles.all()) {
        const QStringList titles =
            profile.layering ? LayersEditor::layerTitles(session_.project(), *profile.layering) : QStringList();
        for (int layer = 0; layer < titles.size(); ++layer) {
            layers_->addItem(toQt(profile.name) + ":  " + titles[layer]);
            listed_.emplace_back(profile.id, layer);
        }
    }
    const auto chosen = std::ranges::find(listed_, std::pair(dab_.material, dab_.layer));
    const auto index = static_cast<int>(chosen != listed_.end() ? chosen - listed_.begin() : 0);
    layers_->setCurrentIndex(index);
    std::tie(dab_.material, dab_.layer) = listed_.empty() ? std::pair(AssetId::None, 0) : listed_[index];
}

void WeightBrush::chooseLayer(AssetId material, int layer) {
    dab_.material = material;
    dab_.layer = layer;
    listLayers();
}

bool WeightBrush::isAvailable() const {
    return session_.editedKind() == AssetKind::Level &&
           std::ranges::any_of(session_.project().profiles.all(),
                               [](const Profile& profile) { return profile.layering.has_value(); });
}

QWidget* WeightBrush::createOptions() {
    auto* options = new QWidget;
    auto* row = new QHBoxLayout(options);
    row->setContentsMargins({});
    auto* tool = described(new ChoiceBox({tr("Paint"), tr("Erase"), tr("Smooth")}), "weightTool", tr("Mode"),
                           tr("What a stroke does"));
    row->addWidget(layers_);
    row->addWidget(tool);
    connect(tool, &QComboBox::currentIndexChanged, this,
            [this](int index) { dab_.tool = static_cast<WeightTool>(index); });
    const auto addField = [&](NumberField* field, const char* name, const QString& title, const QString& tip,
                              double& value) {
        row->addWidget(new QLabel(title));
        row->addWidget(described(field, name, title, tip));
        field->setSingleStep(field->minimum());
        field->showValue(value);
        connect(field, &NumberField::valueChanged, this, [&value](double now) { value = now; });
    };
    addField(new NumberField(0.5, 32, 1), "weightRadius", tr("Radius"), tr("In blocks"), dab_.radius);
    addField(new NumberField(0.05, 1, 2), "weightStrength", tr("Strength"), tr("How much each touch does"),
             dab_.strength);
    row->addStretch();
    return options;
}

QString WeightBrush::hint() const {
    return stroke_ ? tr("Esc: cancel") : tr("Drag over a layered material. Shift: erase. Ctrl: smooth.");
}

std::optional<SurfacePoint> WeightBrush::groundUnder(const Ray& ray) const {
    const Project& project = session_.project();
    const auto solid = [&](const Block& block) {
        const Definition* definition = project.definitions.find(block.definition);
        return definition == nullptr || definition->solid;
    };
    const auto hit =
        raycast(project, gridOf(project, session_.editedAsset()), ray,
                {.filter = solid, .clip = cutOfOwnGrid(project, session_.editedAsset(), viewport_.staging())});
    return hit ? std::optional(SurfacePoint{ray.at(hit->distance), hit->face}) : std::nullopt;
}

void WeightBrush::press(const PointerEvent& event) {
    if (event.button != Qt::LeftButton || dab_.material == AssetId::None) {
        return;
    }
    stroke_.emplace(Stroke{session_.begin(), session_.document().committed(), dab_});
    stroke_->surface = std::make_unique<LayerSurface>(stroke_->project,
                                                      gridOf(stroke_->project, session_.editedAsset()), dab_.material);
    if (event.modifiers.testFlag(Qt::ControlModifier)) {
        stroke_->dab.tool = WeightTool::Smooth;
    } else if (event.modifiers.testFlag(Qt::ShiftModifier)) {
        stroke_->dab.tool = dab_.tool == WeightTool::Erase ? WeightTool::Paint : WeightTool::Erase;
    }
    move(event);
}

void WeightBrush::dabAlong(glm::dvec3 to) {
    // Touches are evenly spaced, so a stroke does not depend on how fast the pointer moves.
    WeightDab& dab = stroke_->dab;
    const double spacing = dab.radius / 3;
    LayerWeights weights = stroke_->project.levels.find(session_.editedAsset())->weights;
    std::optional<glm::dvec3>& last = stroke_->last;
    while (!last || glm::distance(*last, to) >= spacing) {
        const bool leaps = !last || glm::distance(*last, to) > 16 * dab.radius;
        last = dab.centre = leaps ? to : *last + glm::normalize(to - *last) * spacing;
        weights = dabbed(weights, *stroke_->surface, dab);
    }
    stroke_->project.levels.update(session_.editedAsset(), [&](Level& level) { level.weights = weights; });
    stroke_->transaction.preview(stroke_->project);
}

void WeightBrush::move(const PointerEvent& event) {
    if (stroke_ && (stroke_->transaction.stale() || stroke_->project.levels.find(session_.editedAsset()) == nullptr)) {
        deactivate();
    }
    const auto ground = groundUnder(event.ray);
    Overlay ring{.onTop = true};
    if (ground) {
        for (const double radius : {dab_.radius, dab_.radius / 4}) {
            const glm::dmat3 axes(radius);
            const int across = axisOf(ground->face);
            ring.addCircle(ground->point, axes[(across + 1) % 3], axes[(across + 2) % 3], {255, 255, 255, 210});
        }
    }
    viewport_.setOverlay(brushOverlayName, std::move(ring));
    if (stroke_ && ground) {
        dabAlong(ground->point);
    } else if (stroke_) {
        stroke_->last.reset();
    }
}

void WeightBrush::release(const PointerEvent& event) {
    if (event.button == Qt::LeftButton && stroke_) {
        Stroke stroke = *std::exchange(stroke_, std::nullopt);
        const std::array steps{tr("Paint a layer"), tr("Erase a layer"), tr("Smooth the layers")};
        session_.commit(stroke.transaction, steps[static_cast<int>(stroke.dab.tool)], stroke.project);
    }
}

void WeightBrush::leave() {
    viewport_.setOverlay(brushOverlayName, {});
}

void WeightBrush::deactivate() {
    leave();
    std::exchange(stroke_, std::nullopt); // Gone from here before its end is announced.
}

} // namespace vx
