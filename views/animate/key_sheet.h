#pragma once

#include "views/animate/animator.h"

#include <QAbstractScrollArea>

namespace vx {

/// The keys of a clip: a ruler with the playhead, a row for them all, and a row for each part.
class KeySheet : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit KeySheet(Animator& animator);

    /// In viewport(). The row -1 is the ruler, and 0 that of all keys.
    QPoint pixelOf(double time, int row) const;
    QSize sizeHint() const override { return {600, 178}; }

signals:
    /// The user chose a part here.
    void picked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        /// None for the row of all keys.
        AssetId id = AssetId::None;
        QString name;
        int depth = 0;
        std::vector<KeyMark> marks;
    };
    struct KeyDrag {
        Transaction transaction;
        KeyMarks keys;
        std::optional<std::pair<Project, KeyMarks>> result;
    };

    void listRows();
    void fitScrollBars();
    double timeAt(double x) const;
    /// To the usual step, or with Shift to a finer one.
    static double snappedTime(double time, Qt::KeyboardModifiers modifiers);
    int rowAt(int y) const;
    KeyMarks keysWithin(const QRect& area) const;
    void paintRow(QPainter& painter, int row) const;
    void paintRuler(QPainter& painter) const;

    Animator& animator_;
    std::vector<Row> rows_;
    double zoom_ = 1;
    /// It stays as it is during a drag, though the clip may grow.
    double pixelsPerSecond_ = 100;
    std::optional<QPoint> pressed_;
    bool scrubbing_ = false;
    std::optional<KeyDrag> drag_;
    QRect band_;
};

} // namespace vx
