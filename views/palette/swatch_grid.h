#pragma once

#include "core/model/palette.h"

#include <QWidget>

#include <set>

namespace vx {

/// The colours of a palette, after one swatch for the block's own material.
/// A click picks, Ctrl and Shift select several, and a drag reorders.
class SwatchGrid : public QWidget {
    Q_OBJECT

public:
    explicit SwatchGrid(QWidget* parent = nullptr);

    /// Without a signal. Another current colour, or another length, ends a selection of several.
    void showColors(std::vector<PaletteColor> colors, CellValue current);
    /// Ascending, and never the block's own material.
    std::vector<CellValue> selected() const;
    QRect areaOf(CellValue value) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    void picked(vx::CellValue value);
    void selectionChanged();
    void moved(vx::CellValue from, vx::CellValue to);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int columnsFor(int width) const;
    int pitchFor(int width) const;
    int rowPitchFor(int width) const;
    bool isFromVox() const;
    CellValue lastValue() const { return static_cast<CellValue>(colors_.size()); }
    /// `emptyCell` where there is no swatch.
    CellValue valueAt(QPoint point) const;
    void pick(CellValue value, Qt::KeyboardModifiers modifiers);
    void paintSwatch(QPainter& painter, CellValue value) const;

    std::vector<PaletteColor> colors_;
    CellValue current_ = ownMaterial;
    std::set<CellValue> alsoSelected_;
    CellValue dragged_ = emptyCell;
    CellValue dropTarget_ = emptyCell;
    QPoint pressedAt_;
};

} // namespace vx
