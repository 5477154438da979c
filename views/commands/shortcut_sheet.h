#pragma once

#include "views/commands/keymap.h"

#include <QDialog>

class QTextBrowser;

namespace vx {

/// Every key on one page, to keep open beside the work.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(Keymap& keymap, QWidget* parent);

signals:
    void changesWanted();

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    Keymap& keymap_;
    QTextBrowser* page_;
};

} // namespace vx
