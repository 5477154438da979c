#pragma once

#include "views/tools/brush_input.h"

namespace vx {

/// Makes a viewport show the asset under edit with the tools' overlays, and passes its pointer to the brushes or to
/// the active tool. Each asset keeps its own camera.
class ViewportLink : public QObject {
    Q_OBJECT

public:
    ViewportLink(Viewport& viewport, ToolController& tools, BrushInput& input, QObject* parent);

    /// From a level into the object under the pointer, or else the selected or the last edited asset; and back.
    void toggleLevel();
    bool canToggleLevel() const { return toggleTarget() != AssetId::None; }
    /// The current layer is outlined only while there is a layer view to go with it.
    void setLayerMarked(bool marked);
    bool cellLines() const { return cellLines_; }
    void setCellLines(bool shown);
    /// What the buttons and keys do now.
    QString hint() const;

signals:
    void hintChanged();

private:
    void connectPointer();
    void openInstanceAt(const Ray& ray);
    void enterAsset();
    void showState();
    void showFeedback();
    AssetId objectAt(const Ray& ray) const;
    AssetId toggleTarget() const;

    Viewport& viewport_;
    ToolController& tools_;
    BrushInput& input_;
    AssetId shown_ = AssetId::None;
    AssetId lastInside_ = AssetId::None;
    std::map<AssetId, Camera> cameras_;
    std::optional<Ray> ray_;
    Selection drawnSelection_;
    bool layerMarked_ = false;
    bool cellLines_ = true;
};

} // namespace vx
