#include "core/tools/pixel_stroke.h"

#include "core/tools/brush_shapes.h"
#include "core/tools/canvas.h"
#include "core/tools/noise.h"

namespace vx {

PixelStroke::PixelStroke(ImagePtr image, const PixelRect& area, PixelPen pen, glm::ivec2 start)
    : image_(std::move(image)), area_(area), pen_(std::move(pen)), start_(start), last_(start),
      marked_(static_cast<std::size_t>(area.width) * area.height) {
    pen_.tool == PixelTool::Fill ? markFlood() : moveTo(start);
}

std::size_t PixelStroke::indexOf(glm::ivec2 at) const {
    const glm::ivec2 size(area_.width, area_.height);
    at = (at % size + size) % size;
    return static_cast<std::size_t>(at.y) * size.x + at.x;
}

void PixelStroke::moveTo(glm::ivec2 at, bool joined) {
    if (pen_.tool == PixelTool::Line || pen_.tool == PixelTool::Rectangle) {
        marked_.assign(marked_.size(), false);
        pen_.tool == PixelTool::Line ? markLine(start_, at) : markRectangle(at);
    } else if (pen_.tool != PixelTool::Fill) {
        markLine(joined ? last_ : at, at);
    }
    last_ = at;
}

void PixelStroke::markLine(glm::ivec2 from, glm::ivec2 to) {
    for (const glm::ivec3 centre : lineBetween({from, 0}, {to, 0})) {
        Layer{2, 0}.of(cubeAround(centre, pen_.size)).forEach([&](glm::ivec3 at) { marked_[indexOf(at)] = true; });
    }
}

void PixelStroke::markRectangle(glm::ivec2 to) {
    const Box box = Box::between({start_, 0}, {to, 0});
    const Box inner = Layer{2, 0}.of(box.grown(-pen_.size));
    box.forEach([&](glm::ivec3 at) {
        if (!pen_.outline || !inner.contains(at)) {
            marked_[indexOf(at)] = true;
        }
    });
}

void PixelStroke::markFlood() {
    const auto colorAt = [&](std::size_t index) {
        return image_->at(area_.x + static_cast<int>(index % area_.width),
                          area_.y + static_cast<int>(index / area_.width));
    };
    const Color wanted = colorAt(indexOf(start_));
    for (std::vector waiting{start_}; !waiting.empty();) {
        const glm::ivec2 at = waiting.back();
        waiting.pop_back();
        if (const std::size_t index = indexOf(at); !marked_[index] && colorAt(index) == wanted) {
            marked_[index] = true;
            waiting.insert(waiting.end(), {{at.x + 1, at.y}, {at.x - 1, at.y}, {at.x, at.y + 1}, {at.x, at.y - 1}});
        }
    }
}

Image PixelStroke::result() const {
    Image image = *image_;
    image.fineGreys.clear();
    Box{{}, {area_.width, area_.height, 1}}.forEach([&](glm::ivec3 at) {
        if (!marked_[indexOf(at)]) {
            return;
        }
        Color& pixel = image.at(area_.x + at.x, area_.y + at.y);
        const std::uint64_t roll = rollAt(at, pen_.seed);
        if (pen_.tool != PixelTool::Noise) {
            pixel = pen_.colors[roll % pen_.colors.size()];
            return;
        }
        const int change = 6 * (static_cast<int>(roll % 5) - 2);
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
            *channel = static_cast<std::uint8_t>(std::clamp(*channel + change, 0, 255));
        }
    });
    return image;
}

} // namespace vx
