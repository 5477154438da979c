#pragma once

#include "views/viewport/viewport.h"

namespace vx {

/// A tool that takes the 3D view's pointer in place of the brushes, such as a gizmo or a walk mode.
/// Register it with addViewportTool(), in gui/features/tools_feature.h. It draws with Viewport::setOverlay.
class ViewportTool : public QObject {
public:
    using QObject::QObject;

    /// When this turns false, as when another kind of asset is opened, the brushes take over again.
    virtual bool isAvailable() const { return true; }
    virtual void activate() {}
    /// It should end any drag and remove its overlays.
    virtual void deactivate() {}

    virtual void press(const PointerEvent& /*event*/) {}
    virtual void move(const PointerEvent& /*event*/) {}
    virtual void release(const PointerEvent& /*event*/) {}
    virtual void leave() {}
    /// Unless this returns true, a double click on an instance opens its object.
    virtual bool doubleClick(const PointerEvent& /*event*/) { return false; }

    /// Commands that act on "the selection", or on the drag, go to the active tool. Cancel is the Esc key.
    enum class Command : std::uint8_t { Cancel, Delete, Cut, Copy, Paste, SelectAll };
    virtual bool takesOver(Command /*command*/) const { return true; }
    virtual bool canRun(Command /*command*/) const { return false; }
    virtual void run(Command /*command*/) {}

    /// For Larger Brush and Smaller Brush. False if it has no size.
    virtual bool changeSize(int /*steps*/) { return false; }

    /// What the buttons and modifiers do now, for the status bar. It is asked again after each event.
    virtual QString hint() const { return {}; }
    /// A row of settings for the top toolbar, which owns it and shows it while the tool is active. Called once.
    virtual QWidget* createOptions() { return nullptr; }
};

} // namespace vx
