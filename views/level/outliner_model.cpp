#include "views/level/outliner_model.h"

#include "views/session/icons.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"

namespace vx {
namespace {

bool matchesSearch(const Project& project, const Instance& instance, const QString& name, const QString& search) {
    const auto holds = [&](const std::string& text) { return toQt(text).contains(search, Qt::CaseInsensitive); };
    const Object* object = project.objects.find(instance.object);
    return name.contains(search, Qt::CaseInsensitive) || holds(instance.group) ||
           (object != nullptr && holds(object->name)) ||
           std::ranges::any_of(instance.properties,
                               [&](const Field& field) { return holds(field.name) || holds(field.json); });
}

bool sameOutline(const std::vector<OutlinerModel::Row>& a, const std::vector<OutlinerModel::Row>& b) {
    return std::ranges::equal(a, b, [](const auto& left, const auto& right) {
        return left.id == right.id && sameOutline(left.members, right.members);
    });
}

} // namespace

void OutlinerModel::show(const Project& project, AssetId level, const QString& search) {
    std::vector<Row> rows;
    std::unordered_map<std::string_view, std::size_t> groups;
    const Level none;
    const Level* shown = project.levels.find(level);
    const Source old = std::exchange(source_, {(shown != nullptr ? *shown : none).instances, project.objects, search});
    if (old.instances.sameAs(source_.instances) && old.objects.sameAs(project.objects) && old.search == search) {
        return;
    }
    const std::vector<Instance>& instances = *source_.instances;
    rows.reserve(instances.size());
    groups.reserve(instances.size());
    struct Namesakes {
        int count = 0;
        int listed = 0;
    };
    std::unordered_map<std::string_view, Namesakes> namesakes;
    for (const Instance& instance : instances) {
        ++namesakes[displayName(project, instance)].count;
    }
    for (const Instance& instance : instances) {
        const std::string& name = displayName(project, instance);
        Row row{instance.id, name.empty() ? tr("marker") : toQt(name), instance.object == AssetId::None,
                instance.hidden, instance.locked};
        if (Namesakes& same = namesakes[name]; same.count > 1) {
            row.number = ++same.listed;
        }
        if (!matchesSearch(project, instance, row.name, search)) {
            continue;
        }
        if (instance.group.empty()) {
            rows.push_back(std::move(row));
            continue;
        }
        const auto [place, isNew] = groups.try_emplace(instance.group, rows.size());
        if (isNew) {
            rows.push_back({.name = toQt(instance.group), .hidden = true, .locked = true});
        }
        Row& group = rows[place->second];
        group.hidden = group.hidden && row.hidden;
        group.locked = group.locked && row.locked;
        group.members.push_back(std::move(row));
    }
    if (!sameOutline(rows, rows_)) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    } else if (rows != rows_) {
        rows_ = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

const OutlinerModel::Row& OutlinerModel::rowAt(const QModelIndex& index) const {
    return (index.internalId() == 0 ? rows_ : rows_[index.internalId() - 1].members)[index.row()];
}

InstanceIds OutlinerModel::idsAt(const QModelIndex& index) const {
    const Row& row = rowAt(index);
    InstanceIds ids;
    for (const Row& each : row.members.empty() ? std::span(&row, 1) : std::span(row.members)) {
        ids.insert(each.id);
    }
    return ids;
}

bool OutlinerModel::isAmong(const QModelIndex& index, const InstanceIds& ids) const {
    const Row& row = rowAt(index);
    return std::ranges::all_of(row.members.empty() ? std::span(&row, 1) : std::span(row.members),
                               [&](const Row& each) { return ids.contains(each.id); });
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    // The id is the row of the group, counted from 1.
    return hasIndex(row, column, parent)
               ? createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : 0)
               : QModelIndex();
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(child.internalId()) - 1, 0);
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>((parent.isValid() ? rowAt(parent).members : rows_).size());
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == Name);
}

const QIcon& OutlinerModel::iconOf(const Row& row, int column) const {
    QString name = !row.members.empty() ? "instance-group" : (row.marker ? "instance-marker" : "instance-object");
    if (column == Shown) {
        name = row.hidden ? "instance-hidden" : "instance-shown";
    } else if (column == Locked) {
        name = row.locked ? "instance-locked" : "instance-unlocked";
    }
    const auto [known, isNew] = icons_.try_emplace(name);
    if (isNew) {
        known->second = icon(name);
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
    case Qt::ForegroundRole: return row.hidden ? theme::colors().disabledText : QVariant();
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole:
        if (index.column() == Shown) {
            return row.hidden ? tr("Hidden, also from exports. Click to show.") : tr("Click to hide");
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
        emit renameWanted(index, name);
    }
    return true;
}

} // namespace vx
