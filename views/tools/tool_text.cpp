#include "views/tools/tool_text.h"

#include "core/tools/brush.h"
#include "views/session/pointer_habits.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/parameter_form.h"

namespace vx {
namespace {

QString triple(glm::ivec3 values, const QString& between) {
    return QString::number(values.x) + between + QString::number(values.y) + between + QString::number(values.z);
}

} // namespace

QString ToolText::mode(Mode mode) {
    return std::array{tr("Add"), tr("Erase"), tr("Paint")}[static_cast<int>(mode)];
}

QString ToolText::stepName(const Gesture& gesture) {
    switch (gesture.purpose()) {
    case Gesture::Purpose::Select: return tr("Select");
    case Gesture::Purpose::Move: return tr("Move selection");
    case Gesture::Purpose::Pivot: return tr("Move pivot");
    case Gesture::Purpose::Split: return tr("Split height");
    default:
        return gesture.context().settings.brush->retouches
                   ? recordText(gesture.context().settings.brush->title)
                   : tr("%1 (%2)").arg(mode(static_cast<Mode>(gesture.purpose())),
                                       recordText(gesture.context().settings.brush->title));
    }
}

QString ToolText::position(Unit unit, glm::ivec3 at) {
    return std::array{tr("Cell %1"), tr("Slab %1"), tr("Block %1")}[static_cast<int>(unit)].arg(triple(at, ", "));
}

QString ToolText::measure(const Gesture& gesture) {
    switch (gesture.purpose()) {
    case Gesture::Purpose::Move: return tr("Move by %1").arg(triple(gesture.measure(), ", "));
    case Gesture::Purpose::Pivot: {
        const glm::dvec3 cells = glm::dvec3(gesture.measure()) / 2.0;
        return tr("Pivot at %1, %2, %3").arg(cells.x).arg(cells.y).arg(cells.z);
    }
    case Gesture::Purpose::Split: return tr("Split at %1").arg(gesture.measure().y);
    default: return gesture.extent().empty() ? QString() : triple(gesture.measure(), " × ");
    }
}

QString ToolText::hoverHint(const ToolContext& context) {
    if (const auto own = context.settings.brush->hint) {
        return recordText(own(context));
    }
    return tr("Click or drag: %1 · Shift: %2 · Alt+click: pick · %3")
        .arg(mode(context.modeFor({})).toLower(), mode(context.modeFor({.shift = true})).toLower(),
             context.layer ? tr("Right drag: pan · Ctrl+wheel: next layer") : PointerHabits::current().hint());
}

QString ToolText::dragHint(const Gesture& gesture) {
    if (!gesture.context().layer && gesture.mayRise()) {
        return tr("Hold Ctrl: move away from the surface · Esc: cancel");
    }
    return tr("Esc: cancel");
}

QString ToolText::whyNothingChanged(const Gesture& gesture) {
    const ToolContext& context = gesture.context();
    if (!context.selection.empty()) {
        return tr("Nothing changed: brushes work only on the selection. Esc deselects.");
    }
    if (context.settings.brush->retouches) {
        return tr("There was nothing for this brush to change.");
    }
    const auto mode = static_cast<Mode>(gesture.purpose());
    return std::array{
        tr("Nothing was added: Add fills only empty space. Paint replaces what is there."),
        tr("There was nothing to erase."),
        tr("Nothing changed: Paint needs something of another look under it. Add fills empty space.")}[static_cast<int>(
        mode)];
}

QString ToolText::picked(const Project& project, const Ink& ink) {
    const Palette* palette = project.palettes.find(ink.palette);
    if (const PaletteColor* color = palette != nullptr ? palette->colorOf(ink.value) : nullptr) {
        return tr("Picked %1, slot %2").arg(toQt(hexColor(color->color))).arg(ink.value);
    }
    return ink.definition == AssetId::None ? tr("Picked the block's own material")
                                           : tr("Picked %1").arg(AssetText::name(project, ink.definition));
}

QColor cursorColor(std::optional<Mode> mode) {
    return mode ? std::array{QColor(0x8c, 0xe8, 0x86), theme::canvas.danger,
                             theme::canvas.accent}[static_cast<int>(*mode)]
                : QColor(0x5c, 0xd2, 0xf0);
}

} // namespace vx
