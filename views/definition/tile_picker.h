#pragma once

#include "core/edit/tile_sheet.h"

#include <QWidget>

namespace vx {

/// Shows a tile sheet with its grid. A click, or Space on the tile that the arrow keys reach, picks a tile.
class TilePicker : public QWidget {
    Q_OBJECT

public:
    explicit TilePicker(ImagePtr sheet, QWidget* parent = nullptr);

    void setGrid(const TileGrid& grid);
    /// Outlines `current` in the accent colour and `taken` more faintly.
    void markTiles(std::vector<glm::ivec2> taken, std::vector<glm::ivec2> current);
    QRect areaOf(glm::ivec2 tile) const;

signals:
    void picked(glm::ivec2 tile);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double zoom() const;
    QRect sheetArea() const;

    ImagePtr sheet_;
    TileGrid grid_;
    std::vector<glm::ivec2> taken_;
    std::vector<glm::ivec2> current_;
    std::optional<glm::ivec2> pointed_;
};

} // namespace vx
