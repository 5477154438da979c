#pragma once

#include "core/base/shared.h"
#include "core/view/overlay.h"
#include "views/viewport/gl/gl_objects.h"
#include "views/viewport/gl/shader_library.h"

namespace vx {

/// Draws overlays over the bound target, testing against its depth. It keeps the buffers of those that stay the same.
class OverlayRenderer {
public:
    /// The block View must be set, for a lens at `origin`.
    void draw(ShaderLibrary& shaders, const std::vector<Shared<Overlay>>& overlays, glm::dvec3 origin,
              double pixelRatio);

private:
    void bindPicture(const ImagePtr& image);

    struct Uploaded {
        explicit Uploaded(const Shared<Overlay>& source);

        Shared<Overlay> overlay;
        GlVertexArray layout;
        GlBuffer vertices;
        glm::dvec3 origin{0};
        int count = 0;
    };

    std::map<const Overlay*, Uploaded> uploaded_;
    std::map<ImagePtr, GlTexture> pictures_;
};

} // namespace vx
