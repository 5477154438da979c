#pragma once

#include "views/commands/command_matches.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace vx {

/// A pop-up that finds a command or an asset by a few letters. It deletes itself when it closes.
class CommandSearch : public QFrame {
    Q_OBJECT

public:
    CommandSearch(EditorSession& session, QWidget* window);

signals:
    void assetChosen(vx::AssetId asset);

protected:
    /// Hands the arrow keys from the text field to the list.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listMatches();
    void explain();
    void runCurrent();
    const CommandMatch* current() const;

    EditorSession& session_;
    QLineEdit* query_;
    QTreeWidget* list_;
    QLabel* explanation_;
    std::vector<CommandMatch> matches_;
};

} // namespace vx
