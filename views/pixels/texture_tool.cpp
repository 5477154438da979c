#include "views/pixels/texture_tool.h"

#include "core/tools/brush_shapes.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"

namespace vx {

std::optional<TextureHit> TextureTool::hitAt(const Ray& ray) const {
    return textureUnder(committed(), gridOf(committed(), session().editedAsset()), ray,
                        {.clip = tools().visibleCells()}, painter_.place().slot.map);
}

void TextureTool::activate() {
    if (session().color() == ownMaterial) {
        session().setColor(session().palette(), 1);
    }
}

void TextureTool::deactivate() {
    painter_.cancel();
    leave();
}

void TextureTool::press(const PointerEvent& event) {
    if (const auto hit = event.button == Qt::LeftButton ? hitAt(event.ray) : std::nullopt) {
        face_ = hit->face;
        painter_.setPlace(hit->place);
        painter_.press(hit->point, event.modifiers);
    }
}

void TextureTool::move(const PointerEvent& event) {
    const auto hit = hitAt(event.ray);
    if (!hit) {
        leave();
        return;
    }
    const bool roams = painter_.pen().tool == PixelTool::Pencil || painter_.pen().tool == PixelTool::Noise;
    painter_.move(hit->place, hit->point, (roams ? std::exchange(face_, hit->face) : face_) == hit->face);

    // The outline of the pixels under the pointer.
    const Texture texture = session().project().images.texture(imageAt(session().project(), hit->place));
    const glm::dvec2 size =
        texture ? glm::dvec2(texture.rect.width, texture.rect.height) : glm::dvec2(committed().settings.resolution);
    const Box tip = cubeAround({glm::floor(hit->point * size), 0}, painter_.pen().size);
    const auto corner = [&](int x, int y) {
        return hit->position + hit->axes * (glm::dvec2(x, y) / size - hit->point);
    };
    const std::array corners{corner(tip.low.x, tip.low.y), corner(tip.high.x, tip.low.y),
                             corner(tip.high.x, tip.high.y), corner(tip.low.x, tip.high.y)};
    Overlay overlay;
    for (int index = 0; index < 4; ++index) {
        overlay.lines.push_back({corners[index], corners[(index + 1) % 4], fromQt(theme::canvas.accent), 2});
    }
    view().setOverlay("tools.texel", std::move(overlay));
}

void TextureTool::release(const PointerEvent& event) {
    if (event.button == Qt::LeftButton) {
        painter_.release();
    }
}

QString TextureTool::hint() const {
    return tr("Click or drag: paint the texture, for every block that has it · Shift: erase · Alt+click: pick");
}

} // namespace vx
