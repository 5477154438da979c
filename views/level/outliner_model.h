#pragma once

#include "core/placement/instances.h"

#include <QAbstractItemModel>
#include <QIcon>

namespace vx {

/// The instances of a level or an object, as a tree.
class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Shown, Locked, ColumnCount };

    struct Row {
        AssetId id = AssetId::None;
        QString name;
        const char* icon = "";
        bool hidden = false;
        bool locked = false;
        /// Hidden by itself, by its layer, by one above it, or by solo.
        bool unseen = false;
        /// Counts the instances that share a name, from 1. It is 0 for a name that only one has.
        int number = 0;
        /// Its parent's place in rows(), or -1; and its own among that one's children.
        int parent = -1;
        int order = 0;
        std::vector<int> children;

        bool operator==(const Row&) const = default;
    };

    using QAbstractItemModel::QAbstractItemModel;

    /// Lists the instances whose name, object, layer or properties hold `search`, with all above and below them.
    void show(const Project& project, AssetId holder, const QString& search, const InstanceIds& solo);
    /// Each is followed by those below it.
    const std::vector<Row>& rows() const { return rows_; }
    const Row& rowAt(const QModelIndex& index) const { return rows_[index.internalId()]; }
    QModelIndex indexOf(const Row& row) const { return createIndex(row.order, 0, &row - rows_.data()); }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override { return {"application/x-voxchisel-selected-instances"}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    /// The model stays as it is until the project changes.
    void renameWanted(vx::AssetId instance, const QString& name);
    /// For the selected rows. See reparent().
    void moveWanted(vx::AssetId parent, vx::AssetId before);

private:
    const std::vector<int>& childrenOf(const QModelIndex& parent) const {
        return parent.isValid() ? rowAt(parent).children : top_;
    }
    const QIcon& iconOf(const Row& row, int column) const;

    /// What the rows were made from.
    struct Source {
        InstanceTree tree;
        AssetTable<Object> objects;
        QString search;
        InstanceIds solo;
    };

    Source source_{InstanceTree()};
    std::vector<Row> rows_;
    std::vector<int> top_;
    mutable std::map<QString, QIcon> icons_;
};

} // namespace vx
