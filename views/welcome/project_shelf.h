#pragma once

#include <QListWidget>

namespace vx {

/// A row of pictures with a caption each, which one click or Enter chooses from.
class ProjectShelf : public QListWidget {
    Q_OBJECT

public:
    /// In device-independent pixels.
    static constexpr QSize pictureSize{104, 78};
    static constexpr int columns = 6;

    ProjectShelf(int rows, QString emptyText);

    void addTile(const QString& caption, const QString& tip);
    /// Any size with the shape of `pictureSize`.
    void setPicture(int tile, const QImage& picture);

signals:
    void chosen(int tile);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString emptyText_;
};

} // namespace vx
