#pragma once

#include "views/level/instance_selection.h"
#include "views/level/level_tool.h"

class QCheckBox;

namespace vx {

class AssetChooser;
class NumberField;

/// Puts objects on the surface under the pointer: with each click while it is the active tool, and at any time when one
/// is dropped from the asset browser.
class ObjectPlacer : public LevelTool {
    Q_OBJECT

public:
    ObjectPlacer(ToolController& tools, Viewport& viewport, InstanceSelection& selection, QObject* parent);

    /// Adds an instance, or for None a marker, where the ray meets a surface, and selects it.
    void place(AssetId object, const Ray& ray);

    /// Into the asset under edit, which must not be within it.
    bool canPlace(AssetId object) const;

    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override;
    void leave() override;
    QString hint() const override;
    QWidget* createOptions() override;

signals:
    /// By place().
    void placed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<Instance> instanceAt(AssetId object, const Ray& ray, double heading) const;
    void preview(const std::optional<Instance>& instance);
    std::optional<Instance> stampAt(const Ray& ray) const;

    InstanceSelection& selection_;
    AssetChooser* object_ = nullptr;
    NumberField* heading_ = nullptr;
    QCheckBox* bake_ = nullptr;
    std::optional<Transaction> ghost_;
};

} // namespace vx
