#pragma once

#include "core/placement/placing.h"
#include "views/tools/tool_controller.h"
#include "views/viewport/framed_view.h"

namespace vx {

/// A viewport tool that works while a level is under edit.
class LevelTool : public ViewportTool {
public:
    LevelTool(ToolController& tools, Viewport& viewport, QObject* parent)
        : ViewportTool(parent), tools_(tools), viewport_(viewport) {}

    bool isAvailable() const override { return session().editedKind() == AssetKind::Level; }
    void deactivate() override { leave(); }
    /// Two quick clicks are two uses of the tool.
    bool doubleClick(const PointerEvent& /*event*/) override { return true; }

protected:
    ToolController& tools() const { return tools_; }
    EditorSession& session() const { return tools_.session(); }
    Viewport& viewport() const { return viewport_; }
    /// In the coordinates of the asset under edit, as pointer events are.
    FramedView view() const { return {viewport_, session().view().frame}; }
    bool isActive() const { return tools_.activeTool() == this; }
    /// Without any preview.
    const Project& committed() const { return session().document().committed(); }
    /// On the blocks of the asset under edit alone, unless `withObjects`.
    std::optional<SurfacePoint> surfaceAt(const Ray& ray, bool withObjects) const;

    /// An empty row for createOptions(). Its controls go in with addOption().
    static QWidget* newOptionsRow();
    static void addOption(QWidget* row, QWidget* control, const QString& caption = {});

private:
    ToolController& tools_;
    Viewport& viewport_;
};

} // namespace vx
