#pragma once

#include "core/edit/tile_sheet.h"
#include "views/session/editor_session.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace vx {

class Banner;
class TilePicker;
class TurningPreview;

/// Makes many definitions from the tiles of one image, as one undo step.
class TileSheetDialog : public QDialog {
    Q_OBJECT

public:
    /// The project's image library must hold the sheet.
    TileSheetDialog(EditorSession& session, std::string sheetPath, QWidget* parent = nullptr);

    void accept() override;

private:
    QLayout* makeGridBar();
    QLayout* makeBlockColumn();
    Texture textureOf(glm::ivec2 tile) const { return {sheet_.get(), grid_.rectOf(tile)}; }
    /// Null when the list is empty.
    TileBlock* currentBlock();
    void changeGrid();
    void pick(glm::ivec2 tile);
    void addBlock(std::vector<glm::ivec2> tiles);
    void addEveryTile();
    void listBlocks(int currentRow);
    void showCurrentBlock();
    void refresh();

    EditorSession& session_;
    std::string path_;
    ImagePtr sheet_;
    TileGrid grid_;
    std::vector<TileBlock> blocks_;
    /// The tiles so far of a block that needs more.
    std::vector<glm::ivec2> pending_;
    TilePicker* picker_;
    QComboBox* tilesPerBlock_;
    QLabel* prompt_;
    QListWidget* list_;
    QWidget* details_;
    TurningPreview* preview_;
    QLineEdit* name_;
    QComboBox* render_;
    QCheckBox* solid_;
    Banner* refusal_;
    QPushButton* add_ = nullptr;
};

} // namespace vx
