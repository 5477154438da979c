#pragma once

#include "views/session/editor_session.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QListWidget;
class QMenu;
class QVBoxLayout;

namespace vx {

class AssetChooser;
class ChoiceBox;
class NumberField;
class PatternGrid;

/// Edits the rules by which the blocks of one definition join. Each change is an undo step, and the levels follow at
/// once.
class JoiningDialog : public QDialog {
    Q_OBJECT

public:
    JoiningDialog(EditorSession& session, AssetId definition, QWidget* parent);

    /// An entry for each preset, which applies it to the definition that `definition` then gives.
    static void addPresets(QMenu& menu, EditorSession& session, const std::function<AssetId()>& definition);

private:
    struct PieceRow {
        QWidget* line;
        AssetChooser* shape;
        AssetChooser* look;
        ChoiceBox* turn;
        NumberField* weight;
        QWidget* remove;
    };

    QWidget* makeListButtons();
    QWidget* makeRuleForm();
    void addPieceRow();
    const Joining& joining() const { return *session_.project().definitions.find(definition_)->joining; }
    void change(const std::function<void(Joining&)>& edit);
    void changeRule(const std::function<void(JoinRule&)>& edit);
    void showRules();
    void showRule();

    EditorSession& session_;
    AssetId definition_;
    QListWidget* list_;
    QLineEdit* group_;
    QCheckBox* joinsSolid_;
    PatternGrid* pattern_ = nullptr;
    QCheckBox* turns_ = nullptr;
    QCheckBox* mirrors_ = nullptr;
    QVBoxLayout* pieceColumn_ = nullptr;
    /// Never shrinks, since a row asks for its own removal: spare ones are hidden.
    std::vector<PieceRow> pieces_;
    std::vector<QWidget*> needingRule_;
};

} // namespace vx
