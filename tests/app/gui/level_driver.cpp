#include "tests/app/gui/level_driver.h"

#include "views/assets/asset_browser.h"
#include "views/widgets/asset_mime.h"

#include <QAbstractItemView>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>

namespace vx::test {

void LevelDriver::confirm() {
    const QPointer<QWidget> dialog = find("confirm").window();
    click("confirm");
    waitFor("the dialog to close", [&] { return !dialog || !dialog->isVisible(); });
    waitForJobs();
}

void LevelDriver::clickAsset(const QString& name) {
    auto& browser = partOf<AssetBrowser>(window);
    browser.findChild<QLineEdit*>()->setText(name);
    QAbstractItemView* list = nullptr;
    for (QAbstractItemView* view : browser.findChildren<QAbstractItemView*>()) {
        list = view->isVisible() ? view : list;
    }
    const QModelIndex row =
        list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly).at(0);
    list->scrollTo(row);
    drag(*list->viewport(), list->visualRect(row).center(), list->visualRect(row).center());
    viewport.setFocus();
}

void LevelDriver::chooseJoining(const QString& entry) {
    window.showPanel("inspector");
    QMenu& menu = *find<QPushButton>("definitionJoining").menu();
    menu.popup({});
    const QList<QAction*> entries = menu.actions();
    QAction* wanted = *std::ranges::find(entries, entry, &QAction::text);
    QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(wanted).center());
    waitForJobs();
}

void LevelDriver::drop(AssetId asset, glm::dvec3 onto) {
    const std::unique_ptr<QMimeData> data(mimeDataFor(asset));
    QDragEnterEvent entering(pixelOf(onto).toPoint(), Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QApplication::sendEvent(&viewport, &entering);
    QDropEvent dropping(pixelOf(onto), Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QApplication::sendEvent(&viewport, &dropping);
    waitForJobs();
}

void LevelDriver::clickAt(glm::dvec3 point, Qt::KeyboardModifiers modifiers) {
    drag(viewport, pixelOf(point), pixelOf(point), modifiers);
}

void LevelDriver::dragGizmo(glm::dvec3 from, glm::dvec3 to, glm::dvec3 further, Qt::KeyboardModifiers modifiers) {
    const Gizmo gizmo = partOf<ObjectTool>(window).gizmo().value();
    const glm::dmat3 arms = gizmo.axes * gizmo.size;
    drag(viewport, pixelOf(gizmo.center + arms * from), pixelOf(gizmo.center + arms * to + further), modifiers);
}

void LevelDriver::hold(Qt::Key key, const std::function<bool()>& until) {
    QTest::keyPress(window.windowHandle(), key);
    waitFor("a held key to have its effect", until);
    QTest::keyRelease(window.windowHandle(), key);
}

} // namespace vx::test
