#pragma once

#include "views/commands/keymap.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace vx {

class Banner;
class KeyCatcher;

/// Lists every command, and changes its keys.
class KeymapDialog : public QDialog {
    Q_OBJECT

public:
    KeymapDialog(Keymap& keymap, QWidget* parent);

private:
    QLayout* makeButtons();
    void listCommands();
    void refresh();
    /// Null when no command is chosen.
    const ActionRecord* current() const;
    /// Asks first when another command has the key.
    void propose(const QKeySequence& key, QList<QKeySequence> kept);

    Keymap& keymap_;
    std::vector<const ActionRecord*> records_;
    QLineEdit* search_;
    QTreeWidget* list_;
    Banner* clash_;
    KeyCatcher* change_;
    KeyCatcher* add_;
    QPushButton* remove_;
    QPushButton* reset_;
    QList<QKeySequence> proposed_;
};

} // namespace vx
