#pragma once

#include "views/session/editor_session.h"

#include <QScrollArea>

class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace vx {

class AssetEditor;
class Banner;
class PropertiesTable;

/// Edits the selected asset: its name, what its kind has, and the user's own properties. It also lists its users.
class AssetInspector : public QScrollArea {
    Q_OBJECT

public:
    explicit AssetInspector(EditorSession& session, QWidget* parent = nullptr);

    /// Takes the editor, and shows it for assets of that kind.
    void addEditor(AssetKind kind, AssetEditor* editor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showSelected();
    void refresh();
    void refreshUsers();
    void takeName();

    EditorSession& session_;
    /// Lags behind the selection just long enough for a half-typed entry to reach the asset that it was meant for.
    AssetId shown_ = AssetId::None;
    std::uint64_t usersRevision_ = 0;
    QLabel* nothing_;
    QWidget* form_;
    QLabel* kind_;
    QLineEdit* name_;
    Banner* refusal_;
    QVBoxLayout* editorColumn_;
    std::multimap<AssetKind, AssetEditor*> editors_;
    PropertiesTable* properties_;
    QLabel* users_;
};

} // namespace vx
