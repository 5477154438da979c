#include "views/palette/palette_commands.h"

#include "views/assets/asset_commands.h"
#include "views/palette/swatch_grid.h"
#include "views/widgets/questions.h"

namespace vx {

PaletteCommands::PaletteCommands(EditorSession& session, SwatchGrid& swatches)
    : QObject(&swatches), session_(session), swatches_(swatches) {
    addActions();
    connect(&swatches, &SwatchGrid::selectionChanged, &session.actions(), &ActionRegistry::refresh);
    connect(&session, &EditorSession::colorChanged, this, [this] { setReplacing(ownMaterial); });
}

void PaletteCommands::addActions() {
    const QString scope = "palette";
    const auto addAction = [&](ActionRecord record, std::size_t leastSelected) {
        record.scope = scope;
        record.menu = Menu::Assets;
        record.section = 30;
        record.submenu = tr("Palette");
        if (!record.enabledWhen) {
            record.enabledWhen = [=, this] { return colorCount() > 0 && swatches_.selected().size() >= leastSelected; };
        }
        session_.actions().add(std::move(record));
    };
    addAction({.id = "palette.add",
               .text = tr("Add Colour"),
               .tip = tr("Add a copy of the current colour to change"),
               .icon = "asset-add",
               .shortcut = "Ins",
               .enabledWhen = [] { return true; },
               .run = [this] { add(); }},
              0);
    addAction({.id = "palette.remove",
               .text = tr("Remove Colour"),
               .tip = tr("Remove the selected colours. Their cells take the nearest one that remains."),
               .icon = "asset-remove",
               .shortcut = "Del",
               .run = [this] { remove(); }},
              1);
    addAction({.id = "palette.replace",
               .text = tr("Replace Colour With…"),
               .tip = tr("Repaint every cell of the current colour with the one you click next"),
               .run = [this] { setReplacing(session_.color()); }},
              1);
    addAction({.id = "palette.gradient",
               .text = tr("Make Gradient…"),
               .tip = tr("Insert even steps between two colours. Ctrl+click the second one first."),
               .run = [this] { askForGradient(); }},
              2);
    for (const auto& [id, text, order] : {std::tuple{"palette.sortByHue", tr("Sort by Hue"), ColorOrder::Hue},
                                          {"palette.sortByLightness", tr("Sort by Lightness"), ColorOrder::Lightness},
                                          {"palette.sortByUse", tr("Sort by Use"), ColorOrder::Use}}) {
        const auto sort = [order](Project& project, AssetId palette) { return sortColors(project, palette, order); };
        addAction({.id = id,
                   .text = text,
                   .tip = tr("Reorder the palette. Nothing changes its look."),
                   .run = [this, sort] { renumber(tr("Sort the palette"), sort); }},
                  0);
    }
    addAction({.id = "palette.mergeDuplicates",
               .text = tr("Merge Duplicates"),
               .tip = tr("Keep one of each set of equal colours"),
               .run = [this] { shorten(tr("Merge duplicate colours"), mergeDuplicateColors); }},
              0);
    addAction({.id = "palette.dropUnused",
               .text = tr("Drop Unused Colours"),
               .tip = tr("Remove the colours that no cell has"),
               .run = [this] { shorten(tr("Drop unused colours"), dropUnusedColors); }},
              0);
    session_.actions().addToScope(scope, &swatches_);
}

std::size_t PaletteCommands::colorCount() const {
    const Palette* palette = session_.project().palettes.find(session_.palette());
    return palette != nullptr ? palette->colors.size() : 0;
}

void PaletteCommands::move(CellValue from, CellValue to) {
    renumber(tr("Move a colour"),
             [=](Project& project, AssetId palette) { return moveColor(project, palette, from, to); });
}

void PaletteCommands::pick(CellValue value) {
    if (const CellValue replaced = replacing_; replaced != ownMaterial) {
        setReplacing(ownMaterial);
        session_.edit(tr("Replace colour %1 with %2").arg(replaced).arg(value),
                      [&](Project& project) { replaceColor(project, session_.palette(), replaced, value); });
    }
    session_.setColor(session_.palette(), value);
}

void PaletteCommands::setReplacing(CellValue value) {
    if (value != std::exchange(replacing_, value)) {
        emit replacingChanged();
    }
}

void PaletteCommands::renumber(const QString& step, const std::function<ColorRenumbering(Project&, AssetId)>& change) {
    const CellValue current = session_.color();
    ColorRenumbering renumbering;
    session_.edit(step, [&](Project& project) { renumbering = change(project, session_.palette()); });
    session_.setColor(session_.palette(), current < std::ssize(renumbering) ? renumbering[current] : ownMaterial);
}

void PaletteCommands::shorten(const QString& step, ColorRenumbering (*change)(Project&, AssetId)) {
    const std::size_t before = colorCount();
    renumber(step, change);
    session_.showStatus(tr("Colours removed: %1 of %2.").arg(before - colorCount()).arg(before));
}

void PaletteCommands::add() {
    const Palette* palette = session_.project().palettes.find(session_.palette());
    if (palette == nullptr) {
        AssetCommands::create(session_, AssetKind::Palette);
        return;
    }
    const PaletteColor* current = palette->colorOf(session_.color());
    const PaletteColor color = current != nullptr ? *current : PaletteColor{};
    CellValue added = ownMaterial;
    session_.edit(tr("Add a colour"), [&](Project& project) { added = addColor(project, session_.palette(), color); });
    session_.setColor(session_.palette(), added);
}

void PaletteCommands::remove() {
    const std::vector<CellValue> values = swatches_.selected();
    const std::vector<std::int64_t> use = colorUse(session_.project(), session_.palette());
    std::int64_t repainted = 0;
    for (const CellValue value : values) {
        repainted += use[value];
    }
    session_.edit(values.size() == 1 ? tr("Remove a colour") : tr("Remove colours"),
                  [&](Project& project) { removeColors(project, session_.palette(), values); });
    session_.setColor(session_.palette(), std::min(values.front(), static_cast<CellValue>(colorCount())));
    if (repainted > 0) {
        session_.showStatus(
            tr("Cells that took the nearest remaining colour: %L1. Undo brings theirs back.").arg(repainted));
    }
}

void PaletteCommands::askForGradient() {
    const std::vector<CellValue> ends = swatches_.selected();
    const QString label = tr("Colours to insert between %1 and %2:").arg(ends.front()).arg(ends.back());
    askForNumber(&swatches_, {"gradientSteps", tr("Make Gradient"), label, 1, 254, 6}, [this, ends](int count) {
        renumber(tr("Make a gradient"), [&](Project& project, AssetId palette) {
            return insertGradient(project, palette, ends.front(), ends.back(), count);
        });
    });
}

} // namespace vx
