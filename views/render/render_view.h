#pragma once

#include "views/render/studio.h"
#include "views/session/pointer_habits.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace vx {

/// The traced picture, which it refines in the background while it is in sight. Dragging and scrolling move the
/// studio's camera, and a click focuses it.
class RenderView : public QWidget {
    Q_OBJECT

public:
    explicit RenderView(Studio& studio);

    const QImage& picture() const { return picture_; }
    /// All but its image.
    const PreviewFrame& frame() const { return frame_; }
    /// The picture shows all that was set, with all its samples.
    bool isFinished() const { return !stale_ && frame_.finished && !jobs_.busy(); }
    /// Where the picture lies in this widget.
    QRect pictureArea() const;

signals:
    void frameShown();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void restart();
    void work();
    void take(Result<PreviewFrame> frame);
    QString caption() const;

    glm::dvec2 inPicture(QPointF pixel) const;
    std::optional<glm::dvec3> surfaceUnder(QPointF pixel) const;
    /// That, or else the point there at the depth of the camera's target.
    glm::dvec3 pointUnder(QPointF pixel) const;
    void moveCamera(CameraMove move, QPointF by, glm::dvec3 grabbed);

    Studio& studio_;
    /// Only jobs touch it.
    std::shared_ptr<Preview> preview_ = std::make_shared<Preview>();
    PreviewFrame frame_;
    QImage picture_;
    QString failure_;
    /// The wish has changed since the last job began.
    bool stale_ = true;
    /// The job that runs gives the first picture of a wish. It is left to end, so that a drag shows something.
    bool starting_ = false;
    AssetId startedAsset_ = AssetId::None;

    CameraMove move_ = CameraMove::None;
    bool moved_ = false;
    QPointF lastPixel_;
    glm::dvec3 grabbed_{0};
    /// Where the last click focused, while the timer runs.
    QPointF focusMark_;
    QTimer focusTimer_;
    QuietJobs jobs_;
};

} // namespace vx
