#pragma once

#include <QColor>

#include <array>

/// The editor's colours, for widgets that paint themselves. The greys are neutral, so that art shows its true hues.
namespace vx::theme {

enum class Look : std::uint8_t { Dark, Light };

struct Colors {
    QColor window;
    QColor panel;
    /// Behind lists and fields.
    QColor well;
    QColor button;
    QColor line;
    QColor text;
    QColor mutedText;
    QColor disabledText;
    QColor accent;
    QColor selection;
    QColor warning;
    QColor danger;
    QColor banner;
    /// X, Y and Z.
    std::array<QColor, 3> axes;
};

/// The dark look's. The 3D view and the layer view keep them in either look, so that art does not seem to change.
inline constexpr Colors canvas{.window{0x1b, 0x1c, 0x1f},
                               .panel{0x27, 0x29, 0x2d},
                               .well{0x1e, 0x1f, 0x23},
                               .button{0x38, 0x3b, 0x41},
                               .line{0x42, 0x45, 0x4c},
                               .text{0xdf, 0xe1, 0xe5},
                               .mutedText{0x9a, 0x9e, 0xa7},
                               .disabledText{0x66, 0x6a, 0x72},
                               .accent{0xf5, 0xa6, 0x4a},
                               .selection{0x2b, 0x62, 0x72},
                               .warning{0xf2, 0xc9, 0x4c},
                               .danger{0xf4, 0x76, 0x6e},
                               .banner{0x4a, 0x3d, 0x1e},
                               .axes{QColor{0xf0, 0x6e, 0x6e}, QColor{0x7c, 0xc8, 0x5a}, QColor{0x55, 0x9b, 0xf0}}};

/// Those of the present look. Ask when painting: the look can change at any time.
const Colors& colors();
Look look();

/// Styles the whole application in the look that was last chosen. Calling it again does nothing.
///
/// The property "role" gives a QLabel the look "hint", "heading", "title", "error" or "axis0" to "axis2", and a QFrame
/// the look "banner" or "card".
void apply();
/// Changes the look at once, and remembers it.
void choose(Look look);

} // namespace vx::theme
