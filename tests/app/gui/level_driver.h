#pragma once

#include "tests/app/gui/editor_driver.h"
#include "views/level/instance_selection.h"
#include "views/level/object_tool.h"
#include "views/level/walk_mode.h"

namespace vx::test {

/// The editor, with the moves that building a level takes.
class LevelDriver : public EditorDriver {
public:
    const Level& level() const { return *project().levels.find(session.level()); }
    const std::vector<Instance>& instances() const { return *level().instances; }
    InstanceSelection& selection() { return partOf<InstanceSelection>(window); }
    /// Null unless walking.
    const Walker* walker() { return partOf<WalkMode>(window).walker(); }
    std::size_t steps() const { return session.document().currentStep(); }

    /// Presses a dialog's main button, and waits until it has gone.
    void confirm();
    /// Clicks an asset in the browser, after searching for it.
    void clickAsset(const QString& name);
    /// From the menu Joins of the selected definition.
    void chooseJoining(const QString& entry);
    /// As the browser's drag does.
    void drop(AssetId asset, glm::dvec3 onto);

    QPointF pixelOf(glm::dvec3 point) const { return viewport.pixelOf(point).value(); }
    void clickAt(glm::dvec3 point, Qt::KeyboardModifiers modifiers = {});
    /// Between two points that count in arms from the gizmo's centre; `further` is then added, in blocks.
    void dragGizmo(glm::dvec3 from, glm::dvec3 to, glm::dvec3 further = {}, Qt::KeyboardModifiers modifiers = {});
    /// Holds a key down until the condition holds.
    void hold(Qt::Key key, const std::function<bool()>& until);
};

} // namespace vx::test
