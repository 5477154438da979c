#pragma once

#include "views/viewport/gl/overlay_renderer.h"
#include "views/viewport/gl/scene_renderer.h"

namespace vx {

/// Builds pictures from passes over a scene. It keeps the scene's colour and depth, so overlays can change cheaply.
class Compositor {
public:
    explicit Compositor(bool software);

    SceneRenderer& scene() { return scene_; }
    const QString& failure() const { return shaders_.failure(); }
    int largestSide() const { return largestSide_; }

    /// Pass 0 starts a picture, and each later one is averaged into it.
    void drawPass(const SceneMeshes& meshes, const Shot& shot, FrameStatistics& statistics);
    /// The picture so far, with its glow and these overlays. A tile takes its glow from the last whole picture.
    QImage finish(const SceneMeshes& meshes, Shot shot, const std::vector<Shared<Overlay>>& overlays,
                  double pixelRatio);

private:
    struct Targets {
        Targets(glm::ivec2 size, int sampleCount);

        int samples;
        GlRenderbuffer stillDepth;
        GlRenderbuffer passDepth;
        GlRenderbuffer sampledDepth;
        GlTarget still;
        GlTarget pass;
        GlTarget output;
        std::optional<GlTarget> sampled;
    };

    Targets& targetsFor(const Shot& shot);
    void gatherGlow(const GlTarget& picture);
    /// One pass of post.frag.
    void filter(const GlTarget& from, const GlTarget& to, const char* option, glm::vec4 area = {});

    ShaderLibrary shaders_;
    SceneRenderer scene_;
    OverlayRenderer overlays_;
    GlVertexArray noVertices_;
    int largestSide_ = 0;
    /// The two sizes last used, the latest first: the view's own, and its draft's.
    std::array<std::unique_ptr<Targets>, 2> targets_;
    std::vector<GlTarget> glow_;
    bool glowing_ = false;
};

} // namespace vx
