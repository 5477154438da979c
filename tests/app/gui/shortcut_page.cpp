#include "tests/app/gui/shortcut_page.h"

#include "views/commands/shortcut_groups.h"

namespace vx::test {

QByteArray shortcutPage(Keymap& keymap) {
    // By group and command, the keys in each preset.
    std::map<std::pair<QString, QString>, std::array<QString, 3>> keys;
    for (const Hands hands : {Hands::Goxel, Hands::Blender, Hands::MagicaVoxel}) {
        keymap.setHands(hands);
        for (const ShortcutGroup& group : shortcutGroups(keymap.actions())) {
            for (const ShortcutGroup::Row& row : group.rows) {
                keys[{group.title, row.what}][static_cast<int>(hands)] = '`' + row.keys.join("` or `") + '`';
            }
        }
    }
    QString page =
        "# Shortcuts\n\n"
        "<!-- Written by ./run screenshots from the editor's own commands. -->\n\n"
        "The default keys follow MagicaVoxel. The other two columns show where the Blender and Goxel presets "
        "differ.\n[The editor](editor.md#keys-and-mouse) says how to choose a preset and change a key. "
        "Keys that act on a selection\ngo to the view or list that has the focus.\n";
    for (const ShortcutGroup& group : shortcutGroups(keymap.actions())) {
        page += "\n## " + group.title + "\n\n| | Default | Blender | Goxel |\n|---|---|---|---|\n";
        for (const ShortcutGroup::Row& row : group.rows) {
            const auto& [plain, blender, goxel] = keys[{group.title, row.what}];
            page += QString("| %1 | %2 | %3 | %4 |\n")
                        .arg(row.what, plain, blender == plain ? "" : blender, goxel == plain ? "" : goxel);
        }
    }
    return page.toUtf8();
}

} // namespace vx::test
