#pragma once

#include "core/material/layer_edits.h"
#include "core/placement/placing.h"
#include "views/session/editor_session.h"
#include "views/tools/viewport_tool.h"

class QComboBox;

namespace vx {

/// Paints, erases and smooths the weights of a layered material on a level. A stroke is one undo step.
class WeightBrush : public ViewportTool {
    Q_OBJECT

public:
    WeightBrush(EditorSession& session, Viewport& viewport, QObject* parent);

    void chooseLayer(AssetId material, int layer);

    bool isAvailable() const override;
    void deactivate() override;
    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void leave() override;
    bool doubleClick(const PointerEvent& /*event*/) override { return true; }
    bool canRun(Command command) const override { return command == Command::Cancel && stroke_; }
    void run(Command /*command*/) override { deactivate(); }
    QString hint() const override;
    QWidget* createOptions() override;

private:
    struct Stroke {
        Transaction transaction;
        Project project;
        WeightDab dab;
        std::unique_ptr<LayerSurface> surface;
        std::optional<glm::dvec3> last;
    };

    std::optional<SurfacePoint> groundUnder(const Ray& ray) const;
    void listLayers();
    void dabAlong(glm::dvec3 to);

    EditorSession& session_;
    Viewport& viewport_;
    /// The settings, and the layer that is chosen.
    WeightDab dab_;
    std::optional<Stroke> stroke_;
    QComboBox* layers_;
    std::vector<std::pair<AssetId, int>> listed_;
};

} // namespace vx
