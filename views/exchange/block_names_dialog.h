#pragma once

#include "core/games/block_names.h"
#include "views/session/editor_session.h"

#include <QDialog>

class QTableWidget;
class QVBoxLayout;

namespace vx {

/// Shows what the definitions and colours of some assets become in another game. The project keeps what is changed.
class BlockNamesDialog : public QDialog {
    Q_OBJECT

public:
    BlockNamesDialog(EditorSession& session, std::span<const AssetId> assets, Game game, QWidget* parent);

    /// Above the table.
    void addFields(QWidget* fields);
    void accept() override;

private:
    void showResult(int row);

    EditorSession& session_;
    Game game_;
    std::vector<BlockNaming> rows_;
    QTableWidget* table_;
    QVBoxLayout* column_;
};

} // namespace vx
