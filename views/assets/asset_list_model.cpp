#include "views/assets/asset_list_model.h"

#include "core/edit/project_walk.h"
#include "views/widgets/asset_mime.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/labels.h"

namespace vx {

QList<AssetKind> AssetListModel::listedKinds() {
    QList<AssetKind> kinds;
    Project::forEachTable([&]<class T>(AssetTable<T> Project::*) { kinds.prepend(T::kind); });
    return kinds;
}

AssetListModel::AssetListModel(EditorSession& session, QObject* parent)
    : QAbstractListModel(parent), session_(session) {
    connect(&session, &EditorSession::changed, this, [this](const ChangeSet& changes) {
        if (!changes.assets.empty()) {
            refresh();
        }
    });
    refresh();
}

void AssetListModel::setFilter(const QString& words, std::optional<AssetKind> kind) {
    words_ = words.split(' ', Qt::SkipEmptyParts);
    kind_ = kind;
    refresh();
}

QModelIndex AssetListModel::indexOf(AssetId asset) const {
    const auto found = std::ranges::find(rows_, asset, &Row::asset);
    return asset != AssetId::None && found != rows_.end() ? index(static_cast<int>(found - rows_.begin()))
                                                          : QModelIndex();
}

int AssetListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant AssetListModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::ToolTipRole && assetAt(index) != AssetId::None) {
        return plainToolTip(AssetText::nameAndKind(session_.project(), assetAt(index)));
    }
    const bool wantsText = role == Qt::DisplayRole || role == Qt::EditRole || role == Qt::AccessibleTextRole;
    return wantsText ? rows_.value(index.row()).text : QVariant();
}

bool AssetListModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    emit renameRequested(assetAt(index), value.toString());
    return true;
}

Qt::ItemFlags AssetListModel::flags(const QModelIndex& index) const {
    return assetAt(index) == AssetId::None
               ? Qt::NoItemFlags
               : Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDragEnabled;
}

QStringList AssetListModel::mimeTypes() const {
    return {assetMimeType};
}

QMimeData* AssetListModel::mimeData(const QModelIndexList& indexes) const {
    return mimeDataFor(assetAt(indexes.value(0)));
}

void AssetListModel::refresh() {
    QList<Row> rows;
    for (const AssetKind kind : kind_ ? QList{*kind_} : listedKinds()) {
        const qsizetype heading = rows.size();
        withTable(session_.project(), kind, [&](const auto& table) {
            for (const Asset& asset : table.all()) {
                const QString name = QString::fromStdString(asset.name);
                const auto matches = [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); };
                if (!name.isEmpty() && std::ranges::all_of(words_, matches)) {
                    rows.append({kind, asset.id, name});
                }
            }
        });
        if (const qsizetype count = rows.size() - heading; count > 0) {
            rows.insert(heading, {kind, AssetId::None, tr("%1 · %2").arg(AssetText::kinds(kind)).arg(count)});
        }
    }
    if (rows == rows_) {
        return;
    }
    if (std::ranges::equal(rows, rows_, {}, &Row::asset, &Row::asset)) {
        rows_ = std::move(rows);
        emit dataChanged(index(0), index(rowCount() - 1));
    } else {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }
}

} // namespace vx
