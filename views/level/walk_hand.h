#pragma once

#include "core/tools/gesture.h"
#include "views/session/editor_session.h"

namespace vx {

/// What a walker builds with: a tool, and a hotbar of definitions.
class WalkHand : public QObject {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t { Block, Slab, Cell, Spray, Blast };
    static constexpr int slotCount = 9;

    WalkHand(EditorSession& session, QObject* parent);

    Tool tool() const { return tool_; }
    void setTool(Tool tool);
    int turn() const { return turn_; }
    void turnOnce();
    /// Of the cell tool or the spray, in cells. 0 for the other tools.
    int size() const;
    void changeSize(int steps);

    /// It has no gaps, and is shorter than `slotCount` only where the project has no more definitions.
    const std::vector<AssetId>& hotbar() const { return hotbar_; }
    /// -1 while the session's definition is in none.
    int slot() const;
    void chooseSlot(int slot);
    void stepSlot(int steps);
    /// Puts the project's next or previous definition in the current slot.
    void stepDefinition(int steps);

    ToolContext context() const;

signals:
    void changed();

private:
    /// Drops those that are gone, fills it up, and takes in the session's definition.
    void restock();

    EditorSession& session_;
    Tool tool_ = Tool::Block;
    int turn_ = 0;
    int cellSize_ = 1;
    int spraySize_ = 8;
    std::vector<AssetId> hotbar_;
    int lastSlot_ = 0;
};

} // namespace vx
