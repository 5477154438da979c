#pragma once

#include "core/script/script.h"
#include "views/level/level_tool.h"

class QMenu;
class QPushButton;

namespace vx {

class ParameterForm;

/// Paints with a script. A stroke is worked out in the background, shown as it grows, and is one undo step.
class ScriptBrush : public LevelTool {
    Q_OBJECT

public:
    using LevelTool::LevelTool;
    ~ScriptBrush() override;

    /// Makes a new form. Call createOptions() first.
    void setOperation(const Operation& operation, const Arguments& start);
    const Operation& operation() const { return operation_; }
    ParameterForm& form() const { return *form_; }

    bool isAvailable() const override { return session().editedAsset() != AssetId::None; }
    void deactivate() override;
    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void leave() override { viewport().setOverlay("script.brush", {}); }
    bool takesOver(Command command) const override { return command == Command::Cancel; }
    bool canRun(Command /*command*/) const override { return stroke_.has_value(); }
    void run(Command /*command*/) override { dropStroke(); }
    QString hint() const override { return tr("Drag over the model. The button above has the brush's settings."); }
    QWidget* createOptions() override;

private:
    struct Stroke {
        Transaction transaction;
        AssetId target = AssetId::None;
        std::vector<ScriptDab> dabs;
        bool released = false;
        std::optional<Progress> running;
        /// Of the first `dabsDone` dabs.
        std::optional<Project> result;
        std::size_t dabsDone = 0;
    };

    std::optional<ScriptDab> dabAt(const Ray& ray) const;
    /// Works out the dabs that are new, or else commits a stroke that has ended.
    void advance();
    void dropStroke();

    Operation operation_;
    QPushButton* button_ = nullptr;
    QPointer<QMenu> menu_;
    ParameterForm* form_ = nullptr;
    std::optional<Stroke> stroke_;
};

} // namespace vx
