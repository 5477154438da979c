#include "tests/app/gui/monkey.h"

#include "tests/support/box_model.h"
#include "views/widgets/asset_mime.h"

#include <QtWidgets>

#include <iostream>

namespace vx::test {
namespace {

bool isForbidden(const QString& actionId) {
    return std::ranges::any_of(std::array{"file.new", "file.newModel", "file.open", "file.importNew", "file.welcome",
                                          "file.quit", "file.showExport", "assets.imageEditor", "scripts.folder"},
                               [&](const char* start) { return actionId.startsWith(start); });
}

bool isControl(const QWidget* widget) {
    const QWidget* parent = widget->parentWidget();
    if (!widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty() ||
        qobject_cast<const QAbstractSpinBox*>(parent) != nullptr || widget->inherits("QScrollBar") ||
        widget->objectName() == "openImage") {
        return false;
    }
    const auto* view = qobject_cast<const QAbstractItemView*>(parent);
    const bool drawsItself =
        QByteArray(widget->metaObject()->className()).startsWith("vx::") && widget->layout() == nullptr;
    return (view != nullptr && view->viewport() == widget) ||
           (drawsItself && !widget->inherits("QAbstractScrollArea")) ||
           std::ranges::any_of(
               std::array{"QAbstractButton", "QAbstractSpinBox", "QLineEdit", "QComboBox", "QSlider", "QTabBar"},
               [&](const char* kind) { return widget->inherits(kind); });
}

void giveFocusTo(QWidget& top) {
    const QPointer<QWidget> alive = &top;
    EditorDriver::waitFor("the focus", [&] {
        if (!alive || !alive->isVisible() || QApplication::activeWindow() == alive ||
            QApplication::activePopupWidget() != nullptr ||
            (QApplication::activeModalWidget() != nullptr && QApplication::activeModalWidget() != alive)) {
            return true;
        }
        alive->activateWindow();
        return false;
    });
}

/// Where the system would send a key. Null while the focus is on its way.
QWindow* keyWindow() {
    const QWidget* top =
        QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget() : QApplication::activeWindow();
    return top != nullptr ? top->windowHandle() : nullptr;
}

void strike(Qt::Key key, Qt::KeyboardModifiers held = {}) {
    // Alt closes a menu, and QTest would send the rest of the stroke to its deleted window.
    if (held.testFlag(Qt::AltModifier) && QApplication::activePopupWidget() != nullptr) {
        QTest::keyPress(keyWindow(), Qt::Key_Alt);
        held.setFlag(Qt::AltModifier, false);
    }
    if (QWindow* window = keyWindow()) {
        QTest::keyClick(window, key, held);
    }
}

/// Sizes in the thousands, as dialogs propose them, would only make the monkey wait.
void shrinkNumbers(const QDialog& dialog) {
    constexpr int most = 24;
    for (QDoubleSpinBox* field : dialog.findChildren<QDoubleSpinBox*>()) {
        field->setValue(std::min<double>(field->value(), most));
    }
    for (QSpinBox* field : dialog.findChildren<QSpinBox*>()) {
        field->setValue(std::min(field->value(), most));
    }
}

} // namespace

Monkey::Monkey(PanelDriver& user, quint32 seed)
    : user_(user), seed_(seed),
      images_{user.writeImage("moss.png", Qt::darkGreen), user.writeImage("moss_top.png", Qt::green),
              user.writeImage("glass.png", {0, 0, 255, 100})},
      loopLevel_(thread()->loopLevel()) {
    writePair(3, 9);
    if (QFile palette(user.path("colours.hex")); palette.open(QIODevice::WriteOnly)) {
        palette.write("102030\nffeedd\n808080\n");
    }
    QDir(user.path({})).mkdir("out");
    user.window.setAnimated(false);
    for (const ActionRecord* record : user.window.actions().records()) {
        if (isForbidden(record->id)) {
            user.window.actions().find(record->id)->blockSignals(true); // For its buttons, menu entries and keys.
        } else {
            allowedActions_ << record->id;
        }
    }
    sinceAction_.start();
    startTimer(100);
}

QPoint Monkey::pointIn(const QWidget& widget) {
    // More often near the middle, where the model is.
    const auto along = [this](int length) {
        const int first = below(1000);
        return (first + below(1000)) * length / 2000;
    };
    return {along(widget.width()), along(widget.height())};
}

Qt::KeyboardModifiers Monkey::modifiers() {
    return oneIn(4) ? oneOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier}) : Qt::NoModifier;
}

void Monkey::note(const QString& what, const QObject* target) const {
    std::cout << "seed " << seed_ << ", action " << count_ << ": " << what.toStdString();
    if (target != nullptr) {
        std::cout << ' ' << target->metaObject()->className() << ' ' << target->objectName().toStdString();
    }
    std::cout << '\n' << std::flush;
}

void Monkey::act() {
    // Each action has numbers of its own, so one that goes differently does not shift all that follow.
    const std::array seeds{seed_, ++count_};
    chance_ = QRandomGenerator(seeds.data(), std::ssize(seeds));
    sinceAction_.start();
    if (oneIn(paused_ ? 4 : 60)) {
        pauseOrRelease();
    } else if (QWidget* popup = QApplication::activePopupWidget()) {
        actInPopup(*popup);
    } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        actInDialog(*dialog);
    } else {
        actInWindow();
    }
    settle();
}

void Monkey::actInWindow() {
    QList<QDialog*> dialogs = user_.window.findChildren<QDialog*>();
    dialogs.removeIf([](const QDialog* dialog) { return !dialog->isVisible(); });
    if (!dialogs.isEmpty() && oneIn(2)) {
        actInDialog(*dialogs.back());
        return;
    }
    giveFocusTo(user_.window);
    importing_ = false;
    if (!errand_.empty() && !oneIn(8)) {
        const std::function<void()> step = std::move(errand_.front());
        errand_.pop_front();
        step();
        return;
    }
    const int kind = below(105);
    if (kind >= 103) {
        changeSourceFile();
    } else if (kind >= 100) {
        planErrand();
    } else if (kind < 24) {
        usePointer(user_.viewport);
    } else if (kind < 32 && user_.layerView.isVisible()) {
        usePointer(user_.layerView);
    } else if (kind < 56) {
        runAction();
    } else if (kind < 62) {
        pressShortcut();
    } else if (kind < 66) {
        pressKey();
    } else if (kind < 70) {
        const bool back = !oneIn(3);
        note(back ? "undo" : "redo");
        strike(back ? Qt::Key_Z : Qt::Key_Y, Qt::ControlModifier);
    } else if (kind < 73) {
        moveDock();
    } else if (kind < 76) {
        dropSomething();
    } else {
        useControl(user_.window);
    }
}

void Monkey::actInDialog(QDialog& dialog) {
    const QPointer<QDialog> alive = &dialog;
    giveFocusTo(dialog);
    if (!alive) {
        return;
    }
    if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
        answer(*files);
        return;
    }
    if (std::exchange(knownDialog_, &dialog) != &dialog) {
        shrinkNumbers(dialog);
    }
    const int kind = below(10);
    QAbstractButton* confirm = nullptr;
    for (const QDialogButtonBox* box : dialog.findChildren<QDialogButtonBox*>()) {
        for (QAbstractButton* button : box->buttons()) {
            confirm = box->buttonRole(button) == QDialogButtonBox::AcceptRole ? button : confirm;
        }
    }
    if ((kind < 3 || importing_) && confirm != nullptr && confirm->isVisible() && confirm->isEnabled()) {
        note("accept", &dialog);
        QTest::mouseClick(confirm, Qt::LeftButton);
    } else if (kind < 4) {
        note("cancel", &dialog);
        strike(Qt::Key_Escape);
    } else {
        useControl(dialog);
    }
}

void Monkey::actInPopup(QWidget& popup) {
    note("choose from", &popup);
    for (int row = below(12); row >= 0; --row) {
        strike(Qt::Key_Down);
    }
    strike(oneIn(5) ? Qt::Key_Escape : Qt::Key_Return);
}

void Monkey::answer(QFileDialog& dialog) {
    const QString filter = dialog.nameFilters().join(' ');
    QString file = oneOf(images_);
    if (dialog.fileMode() == QFileDialog::Directory) {
        file = user_.path("out");
    } else if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        dialog.selectNameFilter(oneOf(dialog.nameFilters()));
        file =
            user_.path(QString("out/%1.%2").arg(count_).arg(dialog.selectedNameFilter().section("*.", -1).chopped(1)));
    } else if (filter.contains("*.hex") || filter.contains("*.qb")) {
        file = user_.path(oneOf(QStringList{"pair.qb", "pair.qb", "colours.hex", "project.vxp", "moss.png"}));
    }
    file = importing_ && dialog.acceptMode() == QFileDialog::AcceptOpen ? user_.path("pair.qb") : file;
    const QPointer<QDialog> alive = &dialog;
    if (importing_ || !oneIn(6)) {
        note("answer " + QFileInfo(file).fileName() + " in", &dialog);
        EditorDriver::setFileName(dialog, file);
        alive->accept();
    }
    if (alive && alive->isVisible()) {
        note("cancel", &dialog);
        alive->reject();
    }
}

void Monkey::runAction() {
    for (int attempt = 0; attempt < 20; ++attempt) {
        const QString id = oneOf(allowedActions_);
        if (QAction* action = user_.window.actions().find(id); action != nullptr && action->isEnabled()) {
            note("run " + id);
            action->trigger();
            return;
        }
    }
}

void Monkey::pressShortcut() {
    QKeySequence keys;
    while (keys.isEmpty()) {
        const QAction* action = user_.window.actions().find(oneOf(allowedActions_));
        keys = action != nullptr ? action->shortcut() : QKeySequence();
    }
    note("press " + keys.toString());
    strike(keys[0].key(), keys[0].keyboardModifiers());
}

void Monkey::pressKey() {
    const Qt::Key key = oneOf(std::array{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Delete, Qt::Key_Backspace,
                                         Qt::Key_Space, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                                         Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Home, Qt::Key_F2, Qt::Key_W});
    const Qt::KeyboardModifiers held = modifiers();
    // Space or Enter would press a button that may start another program.
    if (QApplication::focusWidget() == nullptr || QApplication::focusWidget()->objectName() != "openImage") {
        note("press " + QKeySequence(held | key).toString());
        strike(key, held);
    }
}

void Monkey::moveDock() {
    const QList<QDockWidget*> docks = user_.window.findChildren<QDockWidget*>();
    QDockWidget* dock = oneOf(docks);
    QDockWidget* other = oneOf(docks);
    const int kind = below(4);
    note(QStringList{"float", "move", "stack", "close"}[kind], dock);
    if (kind == 0) {
        dock->setFloating(!dock->isFloating());
    } else if (kind == 1) {
        user_.window.addDockWidget(oneOf(std::array{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea}), dock);
    } else if (kind == 2 && other != dock && !other->isFloating()) {
        user_.window.tabifyDockWidget(other, dock);
    } else if (kind == 3) {
        dock->close();
    }
}

void Monkey::dropSomething() {
    QList<QWidget*> targets = user_.window.findChildren<QWidget*>();
    targets.removeIf(
        [](const QWidget* each) { return !each->acceptDrops() || !each->isVisible() || each->inherits("QLineEdit"); });
    std::vector<AssetId> assets{AssetId::None};
    Project::forEachTable([&](auto table) {
        std::ranges::transform((user_.project().*table).all(), std::back_inserter(assets), &Asset::id);
    });
    QWidget& target = targets.isEmpty() ? user_.viewport : *oneOf(targets);
    const QPoint at = pointIn(target);
    if (oneIn(3)) {
        note("drop an image on", &target);
        user_.dropFiles(target, at, {oneOf(images_)});
    } else {
        const AssetId asset = oneOf(assets);
        note(QString("drop asset %1 on").arg(static_cast<int>(asset)), &target);
        user_.drop(target, at, *std::unique_ptr<QMimeData>(mimeDataFor(asset)));
    }
}

void Monkey::useControl(QWidget& top) {
    const std::uint64_t revision = user_.session.document().revision();
    if (&top == &user_.window && std::exchange(listedRevision_, revision) != revision) {
        QTest::qWait(200); // Lists follow an edit after a short delay.
    }
    QList<QWidget*> controls = top.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* each) {
        return !isControl(each) || (each->window() != &top && each->window()->inherits("QDialog"));
    });
    // Half of the time, tool buttons are left out: they are many, and they are actions too.
    if (oneIn(2) && !std::ranges::all_of(controls, [](const QWidget* each) { return each->inherits("QToolButton"); })) {
        controls.removeIf([](const QWidget* each) { return each->inherits("QToolButton"); });
    }
    if (controls.isEmpty()) {
        pressKey();
        return;
    }
    const QPointer<QWidget> control = oneOf(controls);
    for (QWidget* above = control; above != nullptr; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above)) {
            area->ensureWidgetVisible(control);
        } else if (auto* dock = qobject_cast<QDockWidget*>(above)) {
            dock->raise(); // Behind another tab it counts as visible, but lies outside the window.
        }
    }
    giveFocusTo(*control->window());
    QCoreApplication::processEvents();
    if (control && control->isVisible()) {
        control->inherits("QAbstractSpinBox") || control->inherits("QLineEdit") ? fillIn(*control)
                                                                                : usePointer(*control);
    }
}

void Monkey::fillIn(QWidget& field) {
    const QString text =
        field.inherits("QAbstractSpinBox")
            ? oneOf(QStringList{"0", "1", "2", "3", "5", "8", "17", "0.5", "0.01", "-1", "-6", ""})
            : oneOf(QStringList{"", " ", "rock", "dirt", "a", "#80ff00", "7", "<b>x</b>", "\"q\\", "1e999", "[1, 2]",
                                "\"\\ud800\"", QString(120, '[') + QString(120, ']')});
    note("type '" + text + "' into", &field);
    const QPointer<QWidget> alive = &field;
    field.setFocus();
    strike(Qt::Key_A, Qt::ControlModifier);
    if (alive && alive->hasFocus()) {
        strike(Qt::Key_Delete);
    }
    for (qsizetype at = 0; at < text.size() && alive && alive->hasFocus(); ++at) {
        QTest::keyClicks(alive, text.at(at));
    }
    if (!oneIn(3)) {
        strike(oneOf(std::array{Qt::Key_Return, Qt::Key_Tab, Qt::Key_Tab}));
    } else if (alive && oneIn(2)) {
        saveWhileTyping(*alive);
    }
}

void Monkey::usePointer(QWidget& widget) {
    const QPointer<QWindow> window = widget.window()->windowHandle();
    const QPoint from = widget.mapTo(widget.window(), pointIn(widget));
    const QPoint to = widget.mapTo(widget.window(), pointIn(widget));
    const QWidget* hit = widget.window()->childAt(from);
    if (hit != nullptr && hit->objectName() == "openImage") {
        return;
    }
    const Qt::MouseButton button = oneIn(7) ? oneOf(std::array{Qt::RightButton, Qt::MiddleButton}) : Qt::LeftButton;
    const Qt::KeyboardModifiers held = modifiers();
    const auto send = [&](QTest::MouseAction action, QPoint at) {
        if (window && window->isVisible()) {
            QTest::mouseEvent(action, window, action == QTest::MouseMove ? Qt::NoButton : button, held, at);
        }
    };
    const int kind = widget.inherits("QAbstractButton") || widget.inherits("QComboBox") ? 0 : below(12);
    const char* name = kind < 4 ? "click" : kind == 4 ? "double-click" : kind == 5 ? "scroll" : "drag";
    note(QString("%1 at %2,%3 with button %4 on").arg(name).arg(from.x()).arg(from.y()).arg(button), &widget);
    send(QTest::MouseMove, from);
    if (kind <= 4) {
        send(kind == 4 ? QTest::MouseDClick : QTest::MouseClick, from);
    } else if (kind == 5 && window) {
        QWheelEvent wheel(from, window->mapToGlobal(from), {}, {0, oneIn(2) ? 120 : -120}, {}, held, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(window, &wheel);
    } else {
        send(QTest::MousePress, from);
        send(QTest::MouseMove, (from + to) / 2);
        if (kind == 6 && QApplication::activeModalWidget() == nullptr) { // Keys still work while a button is held.
            oneIn(3) ? pressKey() : pressShortcut();
        }
        send(QTest::MouseMove, to);
        send(QTest::MouseRelease, to);
    }
}

void Monkey::timerEvent(QTimerEvent* /*event*/) {
    // An export leaves the project alone, so cancelling one early does not spoil a replay.
    if (const JobRunner& jobs = user_.session.jobs();
        jobs.working() &&
        sinceAction_.hasExpired(jobs.title() == "Exporting" || jobs.title() == "Rendering" ? 2'000 : 30'000)) {
        note("cancel the job " + jobs.title());
        jobs.cancelNewest();
        sinceAction_.start();
    }
    if (thread()->loopLevel() == loopLevel_) {
        return;
    }
    if (QWidget* popup = QApplication::activePopupWidget()) {
        // A timer does not fire while its own event is handled, and the choice may open yet another loop.
        QTimer::singleShot(0, popup, [this, popup] { popup->isVisible() ? actInPopup(*popup) : void(); });
    } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        note("cancel", dialog);
        dialog->reject();
    } else {
        note("give up a drag");
        QDrag::cancel();
    }
}

void Monkey::settle() {
    // A few keys in this field would lead out of the test's folder.
    for (QLineEdit* folder : user_.window.findChildren<QLineEdit*>("exportFolder")) {
        folder->setText(user_.path("out"));
    }
    if (QApplication::activeModalWidget() != nullptr) {
        QTest::qWait(60); // A preview starts after a short delay.
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    user_.waitForJobs();
}

void Monkey::tidyUp() {
    user_.session.jobs().setPaused(false);
    user_.session.jobs().releaseAll();
    EditorDriver::waitFor("menus and dialogs to close", [this] {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
        } else {
            return !user_.session.jobs().busy();
        }
        return false;
    });
    user_.tools.setActiveTool(nullptr);
    giveFocusTo(user_.window);
    user_.viewport.setFocus();
    strike(Qt::Key_Escape);
}

} // namespace vx::test
