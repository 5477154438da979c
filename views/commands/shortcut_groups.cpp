#include "views/commands/shortcut_groups.h"

#include "views/session/pointer_habits.h"

namespace vx {
namespace {

struct FixedInput {
    Q_DECLARE_TR_FUNCTIONS(vx::FixedInput)

public:
    static std::vector<ShortcutGroup> groups() {
        const PointerHabits& habits = PointerHabits::current();
        return {{tr("Mouse"),
                 {{tr("Use the tool"), {tr("Left")}},
                  {tr("Swap add and erase"), {tr("Shift+left")}},
                  {tr("Pick a colour or block"), {tr("Alt+click")}},
                  {tr("Raise a drag"), {tr("Hold Ctrl")}},
                  {tr("Orbit"), {habits.dragText(CameraMove::Orbit)}},
                  {tr("Pan"), {habits.dragText(CameraMove::Pan), tr("Space+left")}},
                  {tr("Zoom"), {tr("Wheel"), habits.dragText(CameraMove::Zoom)}}}},
                {tr("Trackpad"),
                 {{tr("Orbit"), {tr("Two fingers")}},
                  {tr("Pan"), {tr("Shift+two fingers")}},
                  {tr("Zoom"), {tr("Pinch"), tr("Ctrl+two fingers")}}}},
                {tr("Layer view"),
                 {{tr("Pan"), {tr("Right drag"), tr("Two fingers")}},
                  {tr("Step through the layers"), {tr("Ctrl+wheel")}},
                  {tr("Move the cursor"), {tr("Arrows")}},
                  {tr("Use the tool; hold to drag"), {tr("Enter")}}}}};
    }
};

} // namespace

std::vector<ShortcutGroup> shortcutGroups(const ActionRegistry& actions) {
    std::vector<ShortcutGroup> groups = FixedInput::groups();
    for (const ActionRecord* record : actions.recordsInMenuOrder()) {
        const QStringList keys = actions.keyTexts(record->id);
        const QString menu =
            record->menu == Menu::None ? record->submenu : ActionRegistry::titleOf(record->menu).remove('&');
        if (!keys.isEmpty()) {
            if (groups.back().title != menu) {
                groups.push_back({menu, {}});
            }
            groups.back().rows.push_back({record->menu == Menu::None ? record->text : record->title(), keys});
        }
    }
    return groups;
}

} // namespace vx
