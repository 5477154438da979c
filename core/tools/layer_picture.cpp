#include "core/tools/layer_picture.h"

#include "core/model/bounds.h"
#include "core/model/surface.h"

namespace vx {
namespace {

/// Looks down one layer. It remembers the last block and cell, since neighbouring pixels mostly share them.
class LayerSampler {
public:
    /// With no index, each point says which cell it means.
    LayerSampler(const Canvas& canvas, const BlockResolver& resolver, int axis, std::optional<int> index)
        : canvas_(canvas), resolver_(resolver), axis_(axis), depth_(canvas.unitSize()[axis]), index_(index) {}

    std::optional<Color> colorAt(glm::dvec3 point) {
        glm::ivec3 cell = glm::floor(point * static_cast<double>(canvas_.resolution()));
        cell[axis_] = index_ ? (*index_ + 1) * depth_ - 1 : cell[axis_];
        if (cell != cell_) {
            enter(cell);
        }
        if (!look_) {
            return std::nullopt;
        }
        const glm::dvec2 inImage = imagePoint(*look_, face_, point);
        Color color = surfaceColor(*look_, texture_, inImage) * shade_;
        // What is see-through must still read as filled.
        color.a = std::max<std::uint8_t>(color.a, 110);
        return color;
    }

private:
    void enter(glm::ivec3 cell) {
        cell_ = cell;
        look_.reset();
        const glm::ivec3 position = cell >> canvas_.project().settings.cellShift();
        if (position != position_) {
            position_ = position;
            const Block* block = canvas_.grid().blockAt(position);
            resolved_ = block != nullptr && block != block_ ? resolver_.resolve(*block) : resolved_;
            block_ = block;
        }
        if (block_ == nullptr) {
            return;
        }
        const bool billboard = resolved_.render == RenderMode::Billboard;
        face_ = directionAlong(axis_, true);
        glm::ivec3 local = cell & (canvas_.resolution() - 1);
        for (int depth = 0; depth < depth_; ++depth, --local[axis_]) {
            if (billboard || resolved_.shape->filled(local)) {
                look_ = billboard ? billboardLook(resolved_)
                                  : faceLook(resolved_, resolved_.shape->value(local), local.y, face_);
                texture_ = colorTexture(canvas_.project(), *look_);
                const auto light = static_cast<std::uint8_t>(255 - 170 * depth / canvas_.resolution());
                shade_ = {light, light, light};
                return;
            }
        }
    }

    const Canvas& canvas_;
    const BlockResolver& resolver_;
    int axis_;
    int depth_;
    std::optional<int> index_;
    std::optional<glm::ivec3> cell_;
    std::optional<glm::ivec3> position_;
    const Block* block_ = nullptr;
    ResolvedBlock resolved_;
    std::optional<FaceLook> look_;
    Direction face_ = Direction::Top;
    Texture texture_;
    Color shade_;
};

} // namespace

glm::dvec3 LayerProjection::pointAt(glm::dvec2 pixel) const {
    const glm::dvec2 offset = (pixel - size / 2.0) * signs() / pixelsPerBlock;
    glm::dvec3 point = centre;
    point[planeAxes().x] += offset.x;
    point[planeAxes().y] += offset.y;
    return point;
}

glm::dvec2 LayerProjection::pixelOf(glm::dvec3 point) const {
    const glm::dvec3 offset = point - centre;
    return glm::dvec2(offset[planeAxes().x], offset[planeAxes().y]) * signs() * pixelsPerBlock + size / 2.0;
}

void LayerProjection::fit(glm::dvec3 low, glm::dvec3 high, double margin) {
    centre = (low + high) / 2.0;
    const glm::dvec2 extent((high - low)[planeAxes().x], (high - low)[planeAxes().y]);
    const glm::dvec2 scale = glm::max(size - 2 * margin, 1.0) / glm::max(extent, 1e-3);
    pixelsPerBlock = std::min(scale.x, scale.y);
}

Image drawLayer(const Canvas& canvas, int index, const LayerProjection& projection, bool ghost) {
    const BlockResolver resolver(canvas.project());
    LayerSampler current(canvas, resolver, projection.axis, index);
    LayerSampler before(canvas, resolver, projection.axis, index - 1);
    const Box blocks = canvas.grid().bounds();
    const glm::dvec2 first = projection.pixelOf(blocks.low);
    const glm::dvec2 second = projection.pixelOf(blocks.high);
    const glm::ivec2 low = glm::clamp(glm::min(first, second), glm::dvec2(0), projection.size);
    const glm::ivec2 high = glm::clamp(glm::max(first, second) + 1.0, glm::dvec2(0), projection.size);
    Image image(static_cast<int>(projection.size.x), static_cast<int>(projection.size.y));
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const glm::dvec3 point = projection.pointAt({x + 0.5, y + 0.5});
            if (const auto color = current.colorAt(point)) {
                image.at(x, y) = *color;
            } else if (const auto faint = ghost ? before.colorAt(point) : std::nullopt) {
                image.at(x, y) = *faint * Color{255, 255, 255, 56};
            }
        }
    }
    return image;
}

void drawPlaced(Image& image, const Project& project, const Scene& scene, const glm::dmat4& toCanvas, double height,
                const LayerProjection& projection) {
    const BlockResolver resolver(project);
    const auto draw = [&](AssetId asset, const Grid& grid, const glm::dmat4& transform) {
        const Bounds around = Bounds{grid.bounds().low, grid.bounds().high}.transformed(transform);
        if (height < around.low[projection.axis] || height > around.high[projection.axis]) {
            return;
        }
        const glm::dvec2 first = projection.pixelOf(around.low);
        const glm::dvec2 second = projection.pixelOf(around.high);
        const glm::ivec2 low =
            glm::clamp(glm::min(first, second), glm::dvec2(0), glm::dvec2(image.width, image.height));
        const glm::ivec2 high =
            glm::clamp(glm::max(first, second) + 1.0, glm::dvec2(0), glm::dvec2(image.width, image.height));
        const glm::dmat4 toGrid = glm::inverse(transform);
        const Canvas canvas(project, asset, Unit::Cell);
        LayerSampler sampler(canvas, resolver, projection.axis, std::nullopt);
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                glm::dvec3 point = projection.pointAt({x + 0.5, y + 0.5});
                point[projection.axis] = height;
                if (const auto color =
                        image.at(x, y).a < 100 ? sampler.colorAt(toGrid * glm::dvec4(point, 1)) : std::nullopt) {
                    image.at(x, y) = *color * Color{255, 255, 255, 105};
                }
            }
        }
    };
    if (!scene.grid.empty()) {
        draw(scene.asset, scene.grid, toCanvas);
    }
    for (const Placement& placement : scene.placements) {
        draw(scene.models[placement.model].object, scene.models[placement.model].grid, toCanvas * placement.transform);
    }
}

} // namespace vx
