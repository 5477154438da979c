#pragma once

#include "core/edit/palette_edits.h"
#include "views/session/editor_session.h"

namespace vx {

class SwatchGrid;

/// The actions that change the current palette. The current colour follows every renumbering.
class PaletteCommands : public QObject {
    Q_OBJECT

public:
    /// Adds the actions "palette.*".
    PaletteCommands(EditorSession& session, SwatchGrid& swatches);

    void move(CellValue from, CellValue to);
    /// Makes a clicked swatch the current colour, and ends any replacing with it.
    void pick(CellValue value);
    /// The colour that waits for its replacement to be picked, or `ownMaterial`.
    CellValue replacing() const { return replacing_; }
    void setReplacing(CellValue value);

signals:
    void replacingChanged();

private:
    void addActions();
    std::size_t colorCount() const;
    void renumber(const QString& step, const std::function<ColorRenumbering(Project&, AssetId)>& change);
    void shorten(const QString& step, ColorRenumbering (*change)(Project&, AssetId));
    void add();
    void remove();
    void askForGradient();

    EditorSession& session_;
    SwatchGrid& swatches_;
    CellValue replacing_ = ownMaterial;
};

} // namespace vx
