#pragma once

#include "core/base/image.h"
#include "core/model/scene.h"
#include "core/tools/canvas.h"

namespace vx {

/// How a layer lies on the screen: seen from the positive end of its axis, with y up, or for a y layer with -z up.
struct LayerProjection {
    int axis = 1;
    /// The point in the middle of the picture, in blocks.
    glm::dvec3 centre{0.5};
    double pixelsPerBlock = 256;
    glm::dvec2 size{0};

    /// The axes that run across and down the picture.
    glm::ivec2 planeAxes() const { return {axis == 0 ? 2 : 0, axis == 1 ? 2 : 1}; }
    /// 1 where that axis grows to the right or downward, else -1.
    glm::dvec2 signs() const { return {axis == 0 ? -1 : 1, axis == 1 ? 1 : -1}; }

    glm::dvec3 pointAt(glm::dvec2 pixel) const;
    glm::dvec2 pixelOf(glm::dvec3 point) const;
    /// Centres a box, given in blocks, and makes it as large as fits within a margin of pixels.
    void fit(glm::dvec3 low, glm::dvec3 high, double margin);
    bool operator==(const LayerProjection&) const = default;
};

/// A layer with its real textures, over a transparent background. Where a slab or a block is carved, its deeper cells
/// are darker. With `ghost`, the layer before shows faintly wherever this one is empty.
Image drawLayer(const Canvas& canvas, int index, const LayerProjection& projection, bool ghost);

/// Adds, faintly and where the picture has nothing yet, the cells of a scene that cross the layer. `height` is where
/// that lies along its axis, in the canvas's blocks.
void drawPlaced(Image& image, const Project& project, const Scene& scene, const glm::dmat4& toCanvas, double height,
                const LayerProjection& projection);

} // namespace vx
