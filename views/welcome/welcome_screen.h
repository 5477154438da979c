#pragma once

#include "views/commands/keymap.h"
#include "views/welcome/project_shelf.h"

class QCheckBox;
class QFrame;

namespace vx {

/// A card over the dimmed window. It blocks nothing: Esc or a click beside it puts it away.
class WelcomeScreen : public QWidget {
    Q_OBJECT

public:
    /// It covers the window from `top` down. Its buttons run the actions with these ids; an empty id leaves a gap.
    WelcomeScreen(Keymap& keymap, QWidget& window, int top, const QStringList& actionIds);

    ProjectShelf& recent() const { return *recent_; }
    ProjectShelf& samples() const { return *samples_; }
    QCheckBox& atStart() const { return *atStart_; }
    void takeFocus();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QLayout* makeSide(Keymap& keymap, const QStringList& actionIds);
    QLayout* makeShelves();
    void cover();

    int top_;
    QFrame* card_;
    ProjectShelf* recent_;
    ProjectShelf* samples_;
    QCheckBox* atStart_;
};

} // namespace vx
