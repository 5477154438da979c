#include "tests/app/gui/editor_driver.h"

#include "core/model/measure.h"
#include "views/palette/swatch_grid.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>

namespace vx::test {
namespace {

/// Events go to the window, as the system's do, so that hover, focus and mouse grabs work.
void sendMouse(QTest::MouseAction action, QWidget& widget, QPointF pixel, Qt::KeyboardModifiers modifiers) {
    QWidget* top = widget.window();
    QTest::mouseEvent(action, top->windowHandle(), action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      modifiers, widget.mapTo(top, pixel.toPoint()));
}

bool clickThroughMenu(QMenu& menu, QAction* wanted) {
    for (QAction* action : menu.actions()) {
        const bool leadsThere = action->menu() != nullptr && action->menu()->actions().contains(wanted);
        if (action == wanted || leadsThere) {
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
            if (leadsThere) {
                EditorDriver::waitFor("a submenu", [&] { return action->menu()->isVisible(); });
            }
            return !leadsThere || clickThroughMenu(*action->menu(), wanted);
        }
    }
    return false;
}

} // namespace

EditorDriver::EditorDriver() {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    partOf<ProjectFile>(window).startNew();
    window.resize(1366, 768);
    window.show();
    waitFor("the window", [this] { return window.windowHandle()->isExposed(); });
    activate();
}

void EditorDriver::waitFor(const QString& what, const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, 120'000)) {
        qFatal("Gave up waiting for %s", qPrintable(what));
    }
}

void EditorDriver::activate() {
    // With no window manager, nothing hands the focus back when a dialog closes.
    QWidget* top = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window;
    waitFor("the focus", [top] {
        top->activateWindow();
        return QApplication::activeWindow() == top;
    });
}

void EditorDriver::waitForJobs() {
    QCoreApplication::processEvents();
    waitFor("the jobs", [this] { return !session.jobs().working(); });
}

void EditorDriver::waitForPicture() {
    waitFor("the 3D view", [this] { return viewport.isSettled(); });
}

void EditorDriver::open(const Project& project, AssetId edited) {
    session.open(project, "Open");
    session.setEditedAsset(edited);
    waitForJobs();
}

void EditorDriver::openFile(const QString& file) {
    key(Qt::Key_O, Qt::ControlModifier);
    answerFileDialog(file);
}

void EditorDriver::setFileName(const QWidget& fileDialog, const QString& file) {
    // A file selected in the list wins over the name, and Qt deselects it only while the field has the focus.
    fileDialog.findChild<QAbstractItemView*>("listView")->clearSelection();
    // Typing would open a list of completions, which takes the next key.
    fileDialog.findChild<QLineEdit*>("fileNameEdit")->setText(file);
}

void EditorDriver::answerFileDialog(const QString& file) {
    auto& name = find<QLineEdit>("fileNameEdit");
    const QPointer<QWidget> dialog = name.window();
    setFileName(*dialog, file);
    QTest::keyClick(&name, Qt::Key_Return);
    waitFor("the file dialog to close", [&] { return !dialog || !dialog->isVisible(); });
    waitForJobs();
}

void EditorDriver::click(const QString& objectName) {
    QWidget& widget = find(objectName);
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {std::min(10, widget.width() / 2), widget.height() / 2});
    waitForJobs();
}

void EditorDriver::enter(const QString& objectName, const QString& text, bool confirms) {
    QWidget& field = find(objectName);
    activate();
    drag(field, QPointF(10, field.height() / 2.0), QPointF(10, field.height() / 2.0));
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, confirms ? Qt::Key_Return : Qt::Key_Tab);
    waitForJobs();
}

void EditorDriver::choose(const QString& objectName, int index) {
    auto& box = find<QComboBox>(objectName);
    QTest::mouseClick(&box, Qt::LeftButton);
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int row = 0; row < index; ++row) {
        QTest::keyClick(box.view(), Qt::Key_Down);
    }
    QTest::keyClick(box.view(), Qt::Key_Return);
    waitForJobs();
}

void EditorDriver::menu(const QString& actionId) {
    QAction* wanted = window.actions().find(actionId);
    for (QAction* title : window.menuBar()->actions()) {
        const auto leadsThere = [&](const QAction* entry) {
            return entry == wanted || (entry->menu() != nullptr && entry->menu()->actions().contains(wanted));
        };
        if (wanted != nullptr && wanted->isEnabled() && std::ranges::any_of(title->menu()->actions(), leadsThere)) {
            activate();
            QTest::mouseClick(window.menuBar(), Qt::LeftButton, {}, window.menuBar()->actionGeometry(title).center());
            clickThroughMenu(*title->menu(), wanted);
            waitForJobs();
            return;
        }
    }
    qFatal("No menu offers %s now", qPrintable(actionId));
}

void EditorDriver::pickColor(CellValue value) {
    auto& swatches = find<SwatchGrid>("swatches");
    QTest::mouseClick(&swatches, Qt::LeftButton, {}, swatches.areaOf(value).center());
}

void EditorDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    activate();
    QTest::keyClick(QApplication::activeWindow()->windowHandle(), key, modifiers);
    waitForJobs();
}

void EditorDriver::press(QWidget& widget, QPointF pixel, Qt::KeyboardModifiers modifiers) {
    activate();
    sendMouse(QTest::MouseMove, widget, pixel, modifiers);
    sendMouse(QTest::MousePress, widget, pixel, modifiers);
}

void EditorDriver::move(QWidget& widget, QPointF pixel, Qt::KeyboardModifiers modifiers) {
    sendMouse(QTest::MouseMove, widget, pixel, modifiers);
}

void EditorDriver::release(QWidget& widget, QPointF pixel, Qt::KeyboardModifiers modifiers) {
    sendMouse(QTest::MouseRelease, widget, pixel, modifiers);
    waitForJobs();
}

void EditorDriver::drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers) {
    press(widget, from, modifiers);
    move(widget, (from + to) / 2, modifiers);
    move(widget, to, modifiers);
    release(widget, to, modifiers);
}

QPointF EditorDriver::facePixel(glm::ivec3 unit, Direction face) const {
    const glm::dvec3 point = glm::dvec3(unit) + 0.5 + 0.5 * glm::dvec3(normalOf(face));
    return viewport.pixelOf(session.view().frame * glm::dvec4(point / tools.canvas().unitsPerBlock(), 1)).value();
}

void EditorDriver::clickFace(glm::ivec3 unit, Direction face, Qt::KeyboardModifiers modifiers) {
    drag(viewport, facePixel(unit, face), facePixel(unit, face), modifiers);
}

void EditorDriver::dragOnLayer(glm::ivec3 from, glm::ivec3 to, Qt::KeyboardModifiers modifiers) {
    drag(layerView, layerView.pixelOf(from), layerView.pixelOf(to), modifiers);
}

CellValue EditorDriver::cell(glm::ivec3 at) const {
    return inkAt(project(), gridOf(project(), session.editedAsset()), at).value_or(Ink{emptyCell}).value;
}

std::int64_t EditorDriver::cellCount() const {
    return countFilledCells(project(), gridOf(project(), session.editedAsset()));
}

} // namespace vx::test
