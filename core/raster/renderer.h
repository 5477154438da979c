#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/model/scene.h"
#include "core/raster/camera.h"

namespace vx {

struct RenderOptions {
    int width = 256;
    int height = 256;
    /// Rays along each side of a pixel. 1 turns anti-aliasing off; 0 chooses by the size of the picture.
    int samples = 0;
    /// When off, each face shows its exact surface colour.
    bool lit = true;
    bool ambientOcclusion = true;
    bool shadows = true;
    /// Only cells within this box of the scene's own grid are drawn: a cut-away.
    std::optional<Box> clip;
};

/// Draws a scene on the CPU, over a transparent background. Missing images show as a checkerboard.
/// Fails only when cancelled.
Result<Image> renderScene(const Project& project, const Scene& scene, const Camera& camera,
                          const RenderOptions& options, const Progress& progress = {});

/// The framed three-quarter view. Fails, saying that it is empty, when the scene has nothing to show.
Result<Image> renderThumbnail(const Project& project, const Scene& scene, int width, int height,
                              const Progress& progress = {});

} // namespace vx
