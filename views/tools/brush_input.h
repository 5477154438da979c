#pragma once

#include "core/tools/gesture.h"
#include "views/tools/tool_controller.h"

namespace vx {

/// What the views and the status bar show of the pointer.
struct PointerFeedback {
    /// In blocks: the cursor, or the box of the drag, and then its mirror images.
    std::vector<std::array<glm::dvec3, 2>> boxes;
    /// Nullopt for a brush that neither adds, erases nor paints.
    std::optional<Mode> mode;
    /// The part under the pointer, if it is not the one under edit. An empty path is what the view shows itself.
    std::optional<InstancePath> neighbour;
    /// A closed line, in blocks.
    std::vector<glm::dvec3> outline;
    bool onLayer = false;
    /// Over the selection or a handle, which a drag would move.
    bool grabbing = false;
    /// For the status bar: the unit under the pointer, the size of the drag, and what the keys would do.
    QString position;
    QString measure;
    QString hint;

    bool operator==(const PointerFeedback&) const = default;
};

/// Turns the pointer of the 3D view and of the layer view into gestures, previews them, and commits each as one step.
class BrushInput : public QObject {
    Q_OBJECT

public:
    BrushInput(ToolController& tools, QObject* parent);

    /// The left button. `onLayer` is true for the layer view. Rays are in the coordinates of the asset under edit.
    void press(const Ray& ray, Qt::KeyboardModifiers modifiers, bool onLayer);
    void move(const Ray& ray, Qt::KeyboardModifiers modifiers, bool onLayer);
    void release();
    /// Follows the second press. It opens what is under the pointer, and draws nothing if the first press did that.
    void doubleClick();
    /// A drag goes on; only the cursor is hidden.
    void leave();

    bool dragging() const { return gesture_ != nullptr; }
    void cancel();

    /// Whether a pen's pressure sets the size of a brush, or the density of the spray.
    bool usesPressure() const { return usesPressure_; }
    void setUsesPressure(bool on) { usesPressure_ = on; }

    const PointerFeedback& feedback() const { return feedback_; }

signals:
    void feedbackChanged();

protected:
    /// Watches Shift, Control and Alt, which change the cursor without a move, and the pen.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Pointer pointer() const;
    void pick(const ToolContext& context);
    std::optional<PickHit> pickOnStage() const;
    std::optional<InstancePath> neighbourUnder() const;
    /// In a level, a stray click should not open an object.
    bool oneClickMovesOn() const;
    void moveOn(InstancePath path);
    Edit editOf(const Gesture& gesture) const;
    void follow();
    void refresh();
    PointerFeedback hoverFeedback() const;
    PointerFeedback dragFeedback() const;

    ToolController& tools_;
    std::unique_ptr<Gesture> gesture_;
    /// The gesture's.
    std::optional<Transaction> transaction_;
    /// Set while the gesture runs across parts.
    std::optional<MergedParts> merged_;
    /// Whether the last press, and the one before, went to another part.
    std::array<bool, 2> movedOn_{};
    std::optional<Ray> ray_;
    Qt::KeyboardModifiers modifiers_;
    bool onLayer_ = false;
    double pressure_ = 1;
    bool usesPressure_ = true;
    PointerFeedback feedback_;
};

} // namespace vx
