#pragma once

#include "tests/app/gui/panel_driver.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QRandomGenerator>

#include <deque>

class QDialog;
class QFileDialog;

namespace vx::test {

/// A user who does things at random, and prints each. It never replaces the project, quits or starts another program,
/// and writes only into the driver's folder.
class Monkey : public QObject {
public:
    Monkey(PanelDriver& user, quint32 seed);

    /// One action, until the work that it starts has ended or is held by the paused runner.
    void act();
    /// Closes every menu and dialog, and puts down the tool.
    void tidyUp();

    /// Empty unless it has seen the editor break a promise.
    const QString& complaint() const { return complaint_; }

protected:
    /// Ends what blocks in an event loop of its own, such as a drag, and jobs that take long.
    void timerEvent(QTimerEvent* event) override;

private:
    int below(qsizetype count) { return chance_.bounded(static_cast<int>(count)); }
    bool oneIn(int count) { return below(count) == 0; }
    template <class List>
    auto oneOf(const List& list) {
        return *std::next(std::begin(list), below(std::ssize(list)));
    }
    QPoint pointIn(const QWidget& widget);
    Qt::KeyboardModifiers modifiers();
    void note(const QString& what, const QObject* target = nullptr) const;

    void actInWindow();
    void actInDialog(QDialog& dialog);
    void actInPopup(QWidget& popup);
    void answer(QFileDialog& dialog);
    void runAction();
    void run(const QString& actionId);
    /// Chance alone would hardly ever do the several things that it takes to carry a copy across an undo.
    void planErrand();
    void enterRecentAsset();
    void writePair(int lowHeight, int top) const;
    void changeSourceFile();
    void pauseOrRelease();
    void saveWhileTyping(QWidget& field);
    void pressShortcut();
    void pressKey();
    void moveDock();
    void dropSomething();
    void useControl(QWidget& top);
    void usePointer(QWidget& widget);
    void fillIn(QWidget& field);

    void settle();

    PanelDriver& user_;
    quint32 seed_;
    quint32 count_ = 0;
    QRandomGenerator chance_;
    QStringList allowedActions_;
    QStringList images_;
    /// The next actions in the window. Chance has its way in between.
    std::deque<std::function<void()>> errand_;
    /// While this is set, file dialogs get the model and dialogs are confirmed.
    bool importing_ = false;
    bool paused_ = false;
    QString complaint_;
    QPointer<QDialog> knownDialog_;
    int loopLevel_;
    QElapsedTimer sinceAction_;
    std::uint64_t listedRevision_ = 0;
};

} // namespace vx::test
