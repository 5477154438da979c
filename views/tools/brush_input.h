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
    /// The instance that a double click would open, by its place in the level.
    std::optional<int> instance;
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

    /// The left button. `onLayer` is true for the layer view.
    void press(const Ray& ray, Qt::KeyboardModifiers modifiers, bool onLayer);
    void move(const Ray& ray, Qt::KeyboardModifiers modifiers, bool onLayer);
    void release();
    /// A drag goes on; only the cursor is hidden.
    void leave();

    bool dragging() const { return gesture_ != nullptr; }
    void cancel();

    const PointerFeedback& feedback() const { return feedback_; }

signals:
    void feedbackChanged();

protected:
    /// Watches Shift, Control and Alt, which change the cursor without a move.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Pointer pointer() const;
    void pick(const ToolContext& context);
    void follow();
    void refresh();
    PointerFeedback hoverFeedback() const;
    PointerFeedback dragFeedback() const;

    ToolController& tools_;
    std::unique_ptr<Gesture> gesture_;
    /// The gesture's.
    std::optional<Transaction> transaction_;
    std::optional<Ray> ray_;
    Qt::KeyboardModifiers modifiers_;
    bool onLayer_ = false;
    PointerFeedback feedback_;
};

} // namespace vx
