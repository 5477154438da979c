#include "views/level/outliner_model.h"

#include "core/placement/markers.h"
#include "views/session/icons.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"

#include <QCoreApplication>
#include <QMimeData>

namespace vx {
namespace {

/// By MarkerForm.
constexpr std::array markerIcons{"instance-marker", "instance-volume", "instance-volume",
                                 "instance-path",   "instance-light",  "instance-camera"};

bool matchesSearch(const Project& project, const Instance& instance, const QString& search) {
    const auto holds = [&](const std::string& text) { return toQt(text).contains(search, Qt::CaseInsensitive); };
    const Object* object = project.objects.find(instance.object);
    return holds(instance.name) || holds(instance.layer) || (object != nullptr && holds(object->name)) ||
           std::ranges::any_of(instance.properties,
                               [&](const Field& field) { return holds(field.name) || holds(field.json); });
}

std::vector<bool> listedBy(const Project& project, const InstanceTree& tree, const QString& search) {
    std::vector<bool> listed(tree.size(), true);
    for (int place = 0; place < tree.size() && !search.isEmpty(); ++place) {
        listed[place] =
            (tree.parentOf(place) >= 0 && listed[tree.parentOf(place)]) || matchesSearch(project, tree[place], search);
    }
    for (int place = tree.size() - 1; place >= 0; --place) {
        if (listed[place] && tree.parentOf(place) >= 0) {
            listed[tree.parentOf(place)] = true;
        }
    }
    return listed;
}

/// Rows are dragged within one window only.
QByteArray dragMark() {
    return QByteArray::number(QCoreApplication::applicationPid());
}

} // namespace

void OutlinerModel::show(const Project& project, AssetId holder, const QString& search, const InstanceIds& solo) {
    const GridAsset* asset = project.findGridAsset(holder);
    if (source_.tree.describes(asset) && source_.objects.sameAs(project.objects) && source_.search == search &&
        source_.solo == solo) {
        return;
    }
    source_ = {InstanceTree(asset), project.objects, search, solo};
    const InstanceTree& tree = source_.tree;
    const std::vector<bool> listed = listedBy(project, tree, search);
    struct Namesakes {
        int count = 0;
        int numbered = 0;
    };
    std::unordered_map<std::string_view, Namesakes> namesakes;
    for (int place = 0; place < tree.size(); ++place) {
        ++namesakes[displayName(project, tree[place])].count;
    }
    std::vector<Row> rows;
    std::vector<int> top;
    std::vector<int> rowOf(tree.size());
    std::vector<bool> isSolo(tree.size());
    rows.reserve(tree.size());
    for (int place = 0; place < tree.size(); ++place) {
        const Instance& instance = tree[place];
        const int parent = tree.parentOf(place);
        const std::string& name = displayName(project, instance);
        Namesakes& same = namesakes[name];
        const int number = same.count > 1 ? ++same.numbered : 0;
        isSolo[place] = solo.empty() || solo.contains(instance.id) || (parent >= 0 && isSolo[parent]);
        if (!listed[place]) {
            continue;
        }
        std::vector<int>& siblings = parent >= 0 ? rows[rowOf[parent]].children : top;
        siblings.push_back(rowOf[place] = static_cast<int>(rows.size()));
        rows.push_back({.id = instance.id,
                        .name = !name.empty() ? toQt(name) : (tree.isGroup(place) ? tr("group") : tr("marker")),
                        .icon = tree.isGroup(place) ? "instance-group"
                                                    : (tree.isMarker(place)
                                                           ? markerIcons[static_cast<int>(formOf(*tree[place].marking))]
                                                           : "instance-object"),
                        .hidden = instance.hidden,
                        .locked = instance.locked,
                        .unseen = tree.isHidden(place) || !isSolo[place],
                        .number = number,
                        .parent = parent >= 0 ? rowOf[parent] : -1,
                        .order = static_cast<int>(siblings.size()) - 1});
    }
    if (!std::ranges::equal(rows, rows_,
                            [](const Row& a, const Row& b) { return a.id == b.id && a.parent == b.parent; })) {
        beginResetModel();
        rows_ = std::move(rows);
        top_ = std::move(top);
        endResetModel();
    } else if (rows != rows_) {
        rows_ = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, childrenOf(parent)[row]) : QModelIndex();
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const {
    return child.isValid() && rowAt(child).parent >= 0 ? indexOf(rows_[rowAt(child).parent]) : QModelIndex();
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(childrenOf(parent).size());
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags usual = QAbstractItemModel::flags(index) | Qt::ItemIsDropEnabled;
    return index.isValid() ? (usual | Qt::ItemIsDragEnabled).setFlag(Qt::ItemIsEditable, index.column() == Name)
                           : usual;
}

QMimeData* OutlinerModel::mimeData(const QModelIndexList& /*indexes*/) const {
    auto* data = new QMimeData;
    data->setData(mimeTypes()[0], dragMark());
    return data;
}

bool OutlinerModel::canDropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                    const QModelIndex& /*parent*/) const {
    return data->data(mimeTypes()[0]) == dragMark();
}

bool OutlinerModel::dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int row, int /*column*/,
                                 const QModelIndex& parent) {
    const std::vector<int>& siblings = childrenOf(parent);
    emit moveWanted(parent.isValid() ? rowAt(parent).id : AssetId::None,
                    row >= 0 && row < std::ssize(siblings) ? rows_[siblings[row]].id : AssetId::None);
    return true;
}

const QIcon& OutlinerModel::iconOf(const Row& row, int column) const {
    QString name = row.icon;
    if (column == Shown) {
        name = row.hidden ? "instance-hidden" : "instance-shown";
    } else if (column == Locked) {
        name = row.locked ? "instance-locked" : "instance-unlocked";
    }
    const auto [known, isNew] = icons_.try_emplace(name);
    if (isNew) {
        known->second = icon(name, false);
    }
    return known->second;
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    const Row& row = rowAt(index);
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() == Name && row.number > 0) {
            return tr("%1 (%2)").arg(row.name, QString::number(row.number));
        }
        [[fallthrough]];
    case Qt::EditRole: return index.column() == Name ? row.name : QVariant();
    case Qt::DecorationRole: return iconOf(row, index.column());
    case Qt::ForegroundRole: return row.unseen ? theme::colors().disabledText : QVariant();
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole:
        if (index.column() == Shown) {
            return row.hidden ? tr("Hidden, also from exports. Click to show.")
                              : tr("Click to hide. Alt+click to see it alone.");
        }
        if (index.column() == Locked) {
            return row.locked ? tr("Locked. Click to unlock.") : tr("Click to lock");
        }
        return {};
    default: return {};
    }
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    if (const QString name = value.toString().trimmed(); name != rowAt(index).name) {
        emit renameWanted(rowAt(index).id, name);
    }
    return true;
}

} // namespace vx
