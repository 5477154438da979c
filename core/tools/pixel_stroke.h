#pragma once

#include "core/base/image.h"

#include <glm/glm.hpp>

namespace vx {

enum class PixelTool : std::uint8_t { Pencil, Fill, Line, Rectangle, Noise, Picker };

struct PixelPen {
    PixelTool tool = PixelTool::Pencil;
    int size = 1;
    /// Each pixel takes one at random. There is at least one.
    std::vector<Color> colors;
    /// A rectangle is only its rim.
    bool outline = false;
    std::uint64_t seed = 0;
};

/// One drag over a texture. Positions count in its pixels and may lie anywhere: what leaves on one side comes back on
/// the other, so the result always tiles.
class PixelStroke {
public:
    /// `area` is the texture's part of the image.
    PixelStroke(ImagePtr image, const PixelRect& area, PixelPen pen, glm::ivec2 start);

    /// Unless `joined`, the pencil is lifted on its way there.
    void moveTo(glm::ivec2 at, bool joined = true);
    Image result() const;

private:
    std::size_t indexOf(glm::ivec2 at) const;
    void markLine(glm::ivec2 from, glm::ivec2 to);
    void markRectangle(glm::ivec2 to);
    void markFlood();

    ImagePtr image_;
    PixelRect area_;
    PixelPen pen_;
    glm::ivec2 start_;
    glm::ivec2 last_;
    std::vector<bool> marked_;
};

} // namespace vx
