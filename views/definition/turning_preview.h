#pragma once

#include "core/model/project.h"
#include "views/session/job_runner.h"

#include <QTimer>
#include <QWidget>

namespace vx {

/// One block that slowly turns, or is turned by a drag. Each angle is drawn once, in the background.
class TurningPreview : public QWidget {
    Q_OBJECT

public:
    explicit TurningPreview(JobRunner& jobs);

    /// Takes a definition or a shape. Cheap while nothing that it shows has changed.
    void showBlock(const Project& project, AssetId asset);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void turnTo(int frame);

    Project project_;
    AssetId asset_ = AssetId::None;
    std::map<int, QImage> frames_;
    /// Tells a frame that was begun before the last change.
    int generation_ = 0;
    int frame_ = 0;
    QImage shown_;
    int grabbedFrame_ = 0;
    double grabbedAt_ = 0;
    QTimer clock_;
    QuietJobs worker_;
};

} // namespace vx
