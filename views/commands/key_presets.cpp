#include "views/commands/key_presets.h"

namespace vx {

const std::map<QString, QString>& presetKeys(Hands hands) {
    static const std::map<QString, QString> magicaVoxel;
    static const std::map<QString, QString> blender{
        {"gizmo.move", "G"},
        {"gizmo.rotate", "R"},
        {"tool.objects", "W"},
        {"edit.selectAll", "A; Ctrl+A"},
        {"edit.cancel", "Esc; Alt+A"},
        {"edit.invertSelection", "Ctrl+I"},
        {"edit.delete", "X; Del"},
        {"assets.selected.delete", "X; Del"},
        {"instance.duplicate", "Shift+D"},
        {"assets.selected.duplicate", "Shift+D"},
        {"instance.unhide", "Alt+H"},
        {"layer.cutAway", "Alt+B"},
        {"view.frameSelection", "Num+.; End"},
        {"search.commands", "F3; Ctrl+K"},
        {"brush.pivot", "."},
        // These make way for the keys above.
        {"tool.terrain", "Shift+R"},
        {"mode.erase", "E"},
        {"mode.paint", "P"},
        {"time.previous", "Alt+,"},
        {"time.next", "Alt+."},
        {"file.import", "Ctrl+Shift+I"},
    };
    static const std::map<QString, QString> goxel{
        {"brush.voxel", "B"},
        {"brush.box", "S"},
        {"brush.picker", "C"},
        {"brush.select", "Shift+R; N"},
        {"gizmo.move", "M"},
        {"edit.redo", "Ctrl+Y; Ctrl+Shift+Z"},
        {"view.front", "1"},
        {"view.right", "3"},
        {"view.left", "Ctrl+3"},
        {"view.top", "7"},
        {"view.orthographic", "5"},
        {"view.frameAll", "0; Home"},
        // These make way for the keys above.
        {"brush.cylinder", "V"},
        {"gizmo.scale", "W"},
        {"view.byMaterial", "Shift+M"},
        {"pose.pasteMirrored", "Alt+M"},
        {"mirror.x", "Alt+1"},
        {"mirror.y", "Alt+2"},
        {"mirror.z", "Alt+3"},
        {"unit.cell", "Alt+4"},
        {"unit.slab", "Alt+5"},
        {"unit.block", "Alt+6"},
    };
    switch (hands) {
    case Hands::Blender: return blender;
    case Hands::Goxel: return goxel;
    case Hands::MagicaVoxel: break;
    }
    return magicaVoxel;
}

} // namespace vx
