#pragma once

#include "views/tools/brush_input.h"
#include "views/viewport/framed_view.h"

#include <QElapsedTimer>
#include <QTimer>

namespace vx {

/// Makes a viewport show the stage with the tools' overlays, and passes its pointer to the brushes or to
/// the active tool. Each asset keeps its own camera.
class ViewportLink : public QObject {
    Q_OBJECT

public:
    ViewportLink(Viewport& viewport, ToolController& tools, BrushInput& input, QObject* parent);

    /// Out of a part; or into the one under the pointer; or else between the level and the selected or last edited
    /// asset.
    void toggleLevel();
    bool canToggleLevel() const;
    /// The current layer is outlined only while there is a layer view to go with it.
    void setLayerMarked(bool marked);
    bool cellLines() const { return cellLines_; }
    void setCellLines(bool shown);
    /// Whether placed objects play their clips.
    bool playsClips() const { return playsClips_; }
    void setPlaysClips(bool on);
    /// In the coordinates of the asset under edit.
    FramedView editedView() const;

    /// What the buttons and keys do now.
    QString hint() const;

signals:
    void hintChanged();

private:
    void connectPointer();
    /// False if there is no part there.
    bool enterPartAt(const Ray& ray);
    void enterAsset();
    void faceTheOpenSideOfARoom();
    void showState();
    void showFeedback();
    void showScene();
    void showStaging();
    AssetId toggleTarget() const;

    Viewport& viewport_;
    ToolController& tools_;
    BrushInput& input_;
    AssetId shown_ = AssetId::None;
    AssetId lastInside_ = AssetId::None;
    std::map<AssetId, Camera> cameras_;
    InstancePath shownPath_;
    std::optional<Ray> ray_;
    QTimer ticker_;
    QElapsedTimer clock_;
    bool playsClips_ = true;
    glm::dmat4 drawnFrame_{1};
    Selection drawnSelection_;
    bool layerMarked_ = false;
    bool cellLines_ = true;
};

} // namespace vx
