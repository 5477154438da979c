#include "views/session/editor_session.h"

#include "core/edit/soundness.h"
#include "views/session/qt_convert.h"

namespace vx {
namespace {

template <class T>
AssetId keptOrFirst(const AssetTable<T>& table, AssetId id) {
    if (table.find(id) != nullptr) {
        return id;
    }
    return table.empty() ? AssetId::None : table[0].id;
}

bool holdsCells(std::optional<AssetKind> kind) {
    return kind == AssetKind::Level || kind == AssetKind::Object || kind == AssetKind::Definition ||
           kind == AssetKind::Shape;
}

} // namespace

EditorSession::EditorSession(QObject* parent) : QObject(parent) {
    document_.setListener([this](const ChangeSet& changes) { hear(changes); });
    for (const auto signal :
         {&EditorSession::editedAssetChanged, &EditorSession::poseChanged, &EditorSession::selectedAssetChanged,
          &EditorSession::colorChanged, &EditorSession::definitionChanged, &EditorSession::layerChanged}) {
        connect(this, signal, &actions_, &ActionRegistry::refresh);
    }
    connect(&jobs_, &JobRunner::changed, &actions_, &ActionRegistry::refresh);
}

void EditorSession::edit(const QString& name, const std::function<void(Project&)>& change, const QString& mergeKey) {
    const auto checked = [&](Project& project) {
        const Project before = project;
        change(project);
        if (!accepts(before, project, name)) {
            project = before;
        }
    };
    document_.edit(name.toStdString(), checked, mergeKey.toStdString());
}

bool EditorSession::accepts(const Project& before, const Project& after, const QString& step) {
    const Result<> sound = checkChangedTrees(before, after);
    if (!sound) {
        showError(tr("%1 was not done.").arg(step), toQt(sound.error().message()));
    }
    return sound.has_value();
}

bool EditorSession::commit(Transaction& transaction, const QString& name, Project project) {
    if (!accepts(transaction.base(), project, name)) {
        transaction.endPreview();
        return false;
    }
    const bool done = transaction.commit(name.toStdString(), std::move(project));
    if (!done) {
        showStatus(tr("Not done, because the project changed meanwhile: %1").arg(name));
    }
    return done;
}

void EditorSession::open(Project project, const QString& firstStep) {
    stage_ = {};
    level_ = selected_ = palette_ = definition_ = AssetId::None;
    color_ = ownMaterial;
    layerAxis_ = 1;
    layerIndex_ = 0;
    problems_.clear();
    opening_ = true;
    document_.reset(std::move(project), firstStep.toStdString());
    opening_ = false;
    emit problemsChanged();
    emit opened();
    actions_.refresh();
}

void EditorSession::setEditedAsset(AssetId asset) {
    if (holdsCells(project().kindOf(asset))) {
        changeStage([asset](Stage& stage) {
            stage.asset = asset;
            stage.path.clear();
        });
    }
}

void EditorSession::enter(InstancePath path) {
    changeStage([&](Stage& stage) { stage.path = std::move(path); });
}

void EditorSession::changeStage(const std::function<void(Stage&)>& change) {
    const Stage before = stage_;
    const auto placeBefore = place();
    change(stage_);
    if (stage_ == before) {
        return;
    }
    view_ = viewOf(project(), stage_);
    level_ = project().kindOf(stage_.asset) == AssetKind::Level ? stage_.asset : level_;
    if (place() != placeBefore) {
        emit editedAssetChanged();
    }
    emit poseChanged();
}

void EditorSession::pose(Project& project, const std::function<void(Project&)>& change) const {
    stage_.animating ? keyChanges(project, stage_.playhead, change) : change(project);
}

Workspace EditorSession::workspace() const {
    if (stage_.rendering) {
        return Workspace::Render;
    }
    if (stage_.animating) {
        return Workspace::Animate;
    }
    return editedKind() == AssetKind::Level ? Workspace::Level : Workspace::Model;
}

void EditorSession::setSelectedAsset(AssetId asset) {
    if (asset != selected_ && (asset == AssetId::None || project().findAsset(asset) != nullptr)) {
        selected_ = asset;
        emit selectedAssetChanged();
    }
}

void EditorSession::setColor(AssetId palette, CellValue color) {
    const Palette* found = project().palettes.find(palette);
    palette = found != nullptr ? palette : palette_;
    color = found != nullptr && found->colorOf(color) != nullptr ? color : ownMaterial;
    if (palette != palette_ || color != color_) {
        palette_ = palette;
        color_ = color;
        emit colorChanged();
    }
}

void EditorSession::setShades(std::vector<CellValue> shades) {
    if (shades != shades_) {
        shades_ = std::move(shades);
        emit shadesChanged();
    }
}

void EditorSession::setDefinition(AssetId definition) {
    if (definition != definition_ &&
        (definition == AssetId::None || project().definitions.find(definition) != nullptr)) {
        definition_ = definition;
        emit definitionChanged();
    }
}

void EditorSession::setLayer(int axis, int index) {
    if (axis != layerAxis_ || index != layerIndex_) {
        layerAxis_ = axis;
        layerIndex_ = index;
        emit layerChanged();
    }
}

void EditorSession::setProblems(const QString& source, std::vector<Problem> problems) {
    if (problems_[source] != problems) {
        problems_[source] = std::move(problems);
        emit problemsChanged();
    }
}

std::vector<Problem> EditorSession::problems() const {
    std::vector<Problem> all;
    for (const auto& [source, problems] : problems_) {
        all.insert(all.end(), problems.begin(), problems.end());
    }
    return all;
}

void EditorSession::hear(const ChangeSet& changes) {
    const auto before = std::tuple(place(), selected_, std::pair(palette_, color_), definition_);
    replaceLostAssets();
    emit changed(changes);
    if (opening_ || place() != std::get<0>(before)) {
        emit editedAssetChanged();
    }
    if (opening_ || selected_ != std::get<1>(before)) {
        emit selectedAssetChanged();
    }
    if (opening_ || std::pair(palette_, color_) != std::get<2>(before)) {
        emit colorChanged();
    }
    if (opening_ || definition_ != std::get<3>(before)) {
        emit definitionChanged();
    }
    if (opening_) {
        emit layerChanged();
    }
    actions_.refresh();
}

void EditorSession::replaceLostAssets() {
    const Project& now = project();
    level_ = keptOrFirst(now.levels, level_);
    for (const AssetId candidate : {stage_.asset, level_, keptOrFirst(now.objects, {}),
                                    keptOrFirst(now.definitions, {}), keptOrFirst(now.shapes, {}), AssetId::None}) {
        stage_.asset = candidate;
        if (holdsCells(now.kindOf(candidate))) {
            break;
        }
    }
    view_ = viewOf(now, stage_);
    if (now.findAsset(selected_) == nullptr) {
        selected_ = opening_ ? stage_.asset : AssetId::None;
    }
    if (opening_ || definition_ != AssetId::None) {
        definition_ = keptOrFirst(now.definitions, definition_);
    }
    palette_ = keptOrFirst(now.palettes, palette_);
    const Palette* palette = now.palettes.find(palette_);
    color_ = palette != nullptr ? std::min(color_, static_cast<CellValue>(palette->colors.size())) : ownMaterial;
}

} // namespace vx
