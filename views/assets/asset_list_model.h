#pragma once

#include "views/session/editor_session.h"

#include <QAbstractListModel>

namespace vx {

/// The project's assets that match a search, each kind under a heading row.
class AssetListModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// The kinds in the order they are listed.
    static QList<AssetKind> listedKinds();

    explicit AssetListModel(EditorSession& session, QObject* parent = nullptr);

    void setFilter(const QString& words, std::optional<AssetKind> kind);
    /// None for a heading.
    AssetId assetAt(const QModelIndex& index) const { return rows_.value(index.row()).asset; }
    AssetKind kindAt(const QModelIndex& index) const { return rows_.value(index.row()).kind; }
    QModelIndex indexOf(AssetId asset) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

signals:
    void renameRequested(vx::AssetId asset, const QString& name);

private:
    struct Row {
        AssetKind kind = AssetKind::Level;
        AssetId asset = AssetId::None;
        QString text;

        bool operator==(const Row&) const = default;
    };

    void refresh();

    EditorSession& session_;
    QStringList words_;
    std::optional<AssetKind> kind_;
    QList<Row> rows_;
};

} // namespace vx
