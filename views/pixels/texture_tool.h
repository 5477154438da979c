#pragma once

#include "views/level/level_tool.h"
#include "views/pixels/pixel_painter.h"

namespace vx {

/// Paints the texture under the pointer, on the block itself.
class TextureTool : public LevelTool {
    Q_OBJECT

public:
    TextureTool(ToolController& tools, Viewport& viewport, PixelPainter& painter, QObject* parent)
        : LevelTool(tools, viewport, parent), painter_(painter) {}

    bool isAvailable() const override {
        return session().workspace() == Workspace::Model && !session().project().profiles.empty();
    }
    void activate() override;
    void deactivate() override;
    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void leave() override { view().setOverlay("tools.texel", {}); }
    bool canRun(Command command) const override { return command == Command::Cancel; }
    void run(Command /*command*/) override { painter_.dragging() ? painter_.cancel() : tools().setActiveTool(nullptr); }
    QString hint() const override;

private:
    std::optional<TextureHit> hitAt(const Ray& ray) const;

    PixelPainter& painter_;
    Direction face_ = Direction::Top;
};

} // namespace vx
