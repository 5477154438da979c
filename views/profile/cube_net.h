#pragma once

#include "core/model/project.h"

#include <QWidget>

namespace vx {

/// An unfolded cube that shows one map of a profile, with the side image that absent faces inherit set apart.
class CubeNet : public QWidget {
    Q_OBJECT

public:
    explicit CubeNet(QWidget* parent = nullptr);

    void showProfile(const Profile& profile, const ImageLibrary& images, MapKind map);
    FaceSlot currentFace() const { return current_; }
    QRect areaOf(FaceSlot face) const;
    QSize sizeHint() const override { return {232, 174}; }
    QSize minimumSizeHint() const override { return {160, 174}; }

signals:
    void currentFaceChanged();
    /// By a double click or Enter.
    void faceActivated();
    void clearRequested();
    /// With no face when they fell between the faces.
    void filesDropped(const QStringList& files, std::optional<vx::FaceSlot> face);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    std::optional<FaceSlot> faceAt(QPoint point) const;
    void setCurrentFace(FaceSlot face);
    void paintFace(QPainter& painter, FaceSlot face) const;
    QString tipFor(FaceSlot face) const;

    Profile profile_;
    ImageLibrary images_;
    MapKind map_ = MapKind::Color;
    FaceSlot current_ = FaceSlot::Side;
    std::optional<FaceSlot> dropTarget_;
};

} // namespace vx
