#pragma once

#include <QCoreApplication>

class QWheelEvent;

namespace vx {

/// The program whose keys and buttons the editor imitates.
enum class Hands : std::uint8_t { MagicaVoxel, Blender, Goxel };
enum class Scrolling : std::uint8_t { Automatic, Wheel, Trackpad };
enum class CameraMove : std::uint8_t { None, Orbit, Pan, Zoom };

/// What buttons and scrolling do to the camera.
struct PointerHabits {
    Q_DECLARE_TR_FUNCTIONS(vx::PointerHabits)

public:
    Hands hands = Hands::MagicaVoxel;
    Scrolling scrolling = Scrolling::Automatic;

    /// Those of every view of the program, previews in dialogs included. Keymap sets them.
    static PointerHabits& current();

    CameraMove moveOfDrag(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const;
    CameraMove moveOfScroll(const QWheelEvent& event) const;
    bool isTrackpad(const QWheelEvent& event) const;
    /// How far the fingers moved what is under them, in pixels.
    static QPointF pixelsOf(const QWheelEvent& event);

    /// Such as "Right drag".
    QString dragText(CameraMove move) const;
    /// For the status bar.
    QString hint() const;
};

} // namespace vx
