#pragma once

#include <QColor>

#include <array>

/// The editor's colours, for widgets that paint themselves. The greys are neutral, so that art shows its true hues.
namespace vx::theme {

inline constexpr QColor window{0x1b, 0x1c, 0x1f};
inline constexpr QColor panel{0x27, 0x29, 0x2d};
/// Behind lists, fields and canvases.
inline constexpr QColor well{0x1e, 0x1f, 0x23};
inline constexpr QColor button{0x38, 0x3b, 0x41};
inline constexpr QColor line{0x42, 0x45, 0x4c};
inline constexpr QColor text{0xdf, 0xe1, 0xe5};
inline constexpr QColor mutedText{0x9a, 0x9e, 0xa7};
inline constexpr QColor disabledText{0x66, 0x6a, 0x72};
inline constexpr QColor accent{0xf5, 0xa6, 0x4a};
inline constexpr QColor selection{0x2b, 0x62, 0x72};
inline constexpr QColor warning{0xf2, 0xc9, 0x4c};
inline constexpr QColor danger{0xf0, 0x6a, 0x62};
/// X, Y and Z.
inline constexpr std::array axes{QColor{0xe8, 0x5d, 0x5d}, QColor{0x7c, 0xc8, 0x5a}, QColor{0x55, 0x9b, 0xf0}};

/// Styles the whole application. Calling it again does nothing.
///
/// A QLabel with the property "role" set to "hint", "heading" or "error", and a QFrame with it set to "banner", take
/// that look.
void apply();

} // namespace vx::theme
