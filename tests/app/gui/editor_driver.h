#pragma once

#include "app/gui/document/project_file.h"
#include "app/gui/editor_window.h"
#include "views/layer/layer_view.h"
#include "views/viewport/viewport.h"

#include <QTemporaryDir>
#include <QTest>

namespace vx::test {

/// The window's own object of this class, and not that of a dialog, such as the 3D view of its preview.
template <class T>
T& partOf(const QWidget& window) {
    const QList<T*> all = window.findChildren<T*>();
    return **std::ranges::find_if(all, [](const QObject* object) {
        while (object != nullptr && !object->inherits("QDialog")) {
            object = object->parent();
        }
        return object == nullptr;
    });
}

/// The real window, worked with real mouse and key events. It starts on a new project.
/// Every action waits for the jobs that it starts. A step that cannot be done ends the test program with the reason.
class EditorDriver {
public:
    EditorDriver();

    EditorWindow window;
    EditorSession& session = window.session();
    ToolController& tools = partOf<ToolController>(window);
    Viewport& viewport = partOf<Viewport>(window);
    LayerView& layerView = partOf<LayerView>(window);

    const Project& project() const { return session.project(); }
    /// In a folder that lasts as long as this does.
    QString path(const QString& name) const { return folder_.filePath(name); }
    /// Opens a project without a file, and edits one of its assets.
    void open(const Project& project, AssetId edited = AssetId::None);
    /// Through the Open dialog.
    void openFile(const QString& file);
    static void setFileName(const QWidget& fileDialog, const QString& file);
    /// Types into the file dialog that an action has opened, and accepts it.
    void answerFileDialog(const QString& file);

    /// A visible widget, in the window or in a dialog. It waits for one to appear.
    template <class T = QWidget>
    T& find(const QString& objectName = {}) {
        T* found = nullptr;
        waitFor("a visible widget named " + objectName, [&] {
            for (T* candidate : window.findChildren<T*>(objectName)) {
                found = candidate->isVisible() ? candidate : found;
            }
            return found != nullptr;
        });
        return *found;
    }
    void click(const QString& objectName);
    /// Clicks a number or text field, types over its content, and presses Enter, or to stay in a dialog, Tab.
    void enter(const QString& objectName, const QString& text, bool confirms = true);
    /// Picks an entry of a combo box from its list.
    void choose(const QString& objectName, int index);
    /// Picks an action from the menu bar.
    void menu(const QString& actionId);
    /// Clicks a swatch of the palette panel.
    void pickColor(CellValue value);
    /// Goes to the widget that has the focus.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// The left button, at a point of a widget.
    void press(QWidget& widget, QPointF pixel, Qt::KeyboardModifiers modifiers = {});
    void move(QWidget& widget, QPointF pixel, Qt::KeyboardModifiers modifiers = {});
    void release(QWidget& widget, QPointF pixel, Qt::KeyboardModifiers modifiers = {});
    void drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});

    /// Where the 3D view shows the middle of one face of a unit.
    QPointF facePixel(glm::ivec3 unit, Direction face) const;
    void clickFace(glm::ivec3 unit, Direction face, Qt::KeyboardModifiers modifiers = {});
    /// Between two units in the layer view; their coordinate along its axis is ignored.
    void dragOnLayer(glm::ivec3 from, glm::ivec3 to, Qt::KeyboardModifiers modifiers = {});
    void clickOnLayer(glm::ivec3 unit, Qt::KeyboardModifiers modifiers = {}) { dragOnLayer(unit, unit, modifiers); }

    /// These look at the asset under edit, previews included.
    CellValue cell(glm::ivec3 at) const;
    std::int64_t cellCount() const;

    /// Not for those that a paused runner holds.
    void waitForJobs();
    /// Until the 3D view shows all that has been done.
    void waitForPicture();
    static void waitFor(const QString& what, const std::function<bool()>& condition);

private:
    void activate();

    QTemporaryDir folder_;
};

} // namespace vx::test
