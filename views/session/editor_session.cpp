#include "views/session/editor_session.h"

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
         {&EditorSession::editedAssetChanged, &EditorSession::selectedAssetChanged, &EditorSession::colorChanged,
          &EditorSession::definitionChanged, &EditorSession::layerChanged}) {
        connect(this, signal, &actions_, &ActionRegistry::refresh);
    }
    connect(&jobs_, &JobRunner::changed, &actions_, &ActionRegistry::refresh);
}

void EditorSession::edit(const QString& name, const std::function<void(Project&)>& change, const QString& mergeKey) {
    document_.edit(name.toStdString(), change, mergeKey.toStdString());
}

bool EditorSession::commit(Transaction& transaction, const QString& name, Project project) {
    const bool done = transaction.commit(name.toStdString(), std::move(project));
    if (!done) {
        showStatus(tr("Not done, because the project changed meanwhile: %1").arg(name));
    }
    return done;
}

void EditorSession::open(Project project, const QString& firstStep) {
    edited_ = level_ = selected_ = palette_ = definition_ = AssetId::None;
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
    const auto kind = project().kindOf(asset);
    if (asset != edited_ && holdsCells(kind)) {
        edited_ = asset;
        level_ = kind == AssetKind::Level ? asset : level_;
        emit editedAssetChanged();
    }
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
    const auto before = std::tuple(edited_, selected_, std::pair(palette_, color_), definition_);
    replaceLostAssets();
    emit changed(changes);
    if (opening_ || edited_ != std::get<0>(before)) {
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
    for (const AssetId candidate : {edited_, level_, keptOrFirst(now.objects, {}), keptOrFirst(now.definitions, {}),
                                    keptOrFirst(now.shapes, {}), AssetId::None}) {
        edited_ = candidate;
        if (holdsCells(now.kindOf(candidate))) {
            break;
        }
    }
    if (now.findAsset(selected_) == nullptr) {
        selected_ = opening_ ? edited_ : AssetId::None;
    }
    if (opening_ || definition_ != AssetId::None) {
        definition_ = keptOrFirst(now.definitions, definition_);
    }
    palette_ = keptOrFirst(now.palettes, palette_);
    const Palette* palette = now.palettes.find(palette_);
    color_ = palette != nullptr ? std::min(color_, static_cast<CellValue>(palette->colors.size())) : ownMaterial;
}

} // namespace vx
