#include "views/viewport/gl/overlay_renderer.h"

#include "core/view/overlay_mesh.h"

namespace vx {

OverlayRenderer::Uploaded::Uploaded(const Shared<Overlay>& source) : overlay(source) {
    using Vertex = OverlayMesh::Vertex;
    const OverlayMesh mesh = meshOverlay(*overlay);
    origin = mesh.origin;
    count = static_cast<int>(mesh.vertices.size());
    gl().glBindVertexArray(layout);
    fillBuffer(GL_ARRAY_BUFFER, vertices, mesh.vertices, GL_STATIC_DRAW);
    setAttribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    setAttribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, other));
    setAttribute(2, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, width));
    setAttribute(3, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, color));
}

void OverlayRenderer::bindPicture(const ImagePtr& image) {
    const auto [known, isNew] = pictures_.try_emplace(image);
    bindTexture(TextureUnit::Picture, GL_TEXTURE_2D, known->second);
    if (isNew) {
        gl().glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                          image->pixels.data());
        gl().glGenerateMipmap(GL_TEXTURE_2D);
        gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
}

void OverlayRenderer::draw(ShaderLibrary& shaders, const std::vector<Shared<Overlay>>& overlays, glm::dvec3 origin,
                           double pixelRatio) {
    std::erase_if(uploaded_, [&](const auto& entry) {
        return std::ranges::none_of(
            overlays, [&](const Shared<Overlay>& overlay) { return overlay.sameAs(entry.second.overlay); });
    });
    std::erase_if(pictures_, [&](const auto& entry) {
        return std::ranges::none_of(overlays, [&](const Shared<Overlay>& overlay) {
            return std::ranges::count(overlay->pictures, entry.first, &Overlay::Picture::image) > 0;
        });
    });
    gl().glEnable(GL_BLEND);
    gl().glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl().glEnable(GL_DEPTH_TEST);
    for (const bool onTop : {false, true}) {
        for (const Shared<Overlay>& overlay : overlays) {
            if (overlay->onTop != onTop) {
                continue;
            }
            const Uploaded& buffer = uploaded_.try_emplace(&*overlay, overlay).first->second;
            const glm::vec3 offset = buffer.origin - origin;
            const auto use = [&](const char* options) {
                auto& program = shaders.use("overlay.vert", "overlay.frag", options);
                program.setUniformValue("offset", offset.x, offset.y, offset.z);
                program.setUniformValue("pixelRatio", static_cast<float>(pixelRatio));
            };
            gl().glBindVertexArray(buffer.layout);
            int first = 0;
            for (const Overlay::Picture& picture : overlay->pictures) {
                use("PICTURE");
                bindPicture(picture.image);
                gl().glDrawArrays(GL_TRIANGLES, std::exchange(first, first + 6), 6);
            }
            use("");
            gl().glDrawArrays(GL_TRIANGLES, first, buffer.count - first);
        }
        gl().glDisable(GL_DEPTH_TEST);
    }
    gl().glDisable(GL_BLEND);
}

} // namespace vx
