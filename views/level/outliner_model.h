#pragma once

#include "core/placement/instances.h"

#include <QAbstractItemModel>
#include <QIcon>

namespace vx {

/// The instances of a level, with those of a group under it.
class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Shown, Locked, ColumnCount };

    struct Row {
        /// None for a group.
        AssetId id = AssetId::None;
        QString name;
        bool marker = false;
        bool hidden = false;
        bool locked = false;
        /// Counts the instances that share a name, from 1. It is 0 for a name that only one has.
        int number = 0;
        std::vector<Row> members;

        bool operator==(const Row&) const = default;
    };

    using QAbstractItemModel::QAbstractItemModel;

    /// Lists the instances whose name, object, group or properties hold `search`.
    void show(const Project& project, AssetId level, const QString& search);
    const Row& rowAt(const QModelIndex& index) const;
    /// The instance, or the listed members of the group.
    InstanceIds idsAt(const QModelIndex& index) const;
    /// Whether all of those are among `ids`.
    bool isAmong(const QModelIndex& index, const InstanceIds& ids) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The model stays as it is until the project changes.
    void renameWanted(const QModelIndex& index, const QString& name);

private:
    const QIcon& iconOf(const Row& row, int column) const;

    /// What the rows were made from.
    struct Source {
        Shared<std::vector<Instance>> instances;
        AssetTable<Object> objects;
        QString search;
    };

    Source source_;
    std::vector<Row> rows_;
    mutable std::map<QString, QIcon> icons_;
};

} // namespace vx
