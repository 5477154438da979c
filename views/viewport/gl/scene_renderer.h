#pragma once

#include "core/view/light_volume.h"
#include "core/view/view_state.h"
#include "views/viewport/gl/batch_buffers.h"
#include "views/viewport/gl/blend_textures.h"
#include "views/viewport/gl/shader_library.h"
#include "views/viewport/gl/texture_arrays.h"
#include "views/viewport/gl/view_uniforms.h"

namespace vx {

/// What a ViewQuality stands for.
struct QualityLevel {
    /// Multisampling, in every frame.
    int samples = 0;
    /// Jittered passes that are averaged once the view stands still.
    int passes = 1;
    int shadowSide = 2048;
    /// Softer shadows and deeper parallax.
    bool fine = false;
    /// Halves the resolution while the camera moves, if frames are slow.
    bool drafts = false;

    static QualityLevel of(ViewQuality quality, bool software);
};

/// One pass over a picture, or over a tile of one.
struct Shot {
    Camera camera;
    ViewSettings settings;
    QualityLevel quality;
    glm::ivec2 wholeSize{0};
    glm::ivec2 corner{0};
    glm::ivec2 size{0};
    /// Each pass after the first is jittered differently.
    int pass = 0;
};

/// Draws meshes, with their shadows and the backdrop.
class SceneRenderer {
public:
    SceneRenderer(ShaderLibrary& shaders, bool software);

    /// Call when the meshes or the settings have changed.
    void update(const SceneMeshes& meshes, const ViewSettings& settings);
    /// Call before each picture. True if that now differs.
    bool updateLight(const ViewState& state, const SceneMeshes& meshes);
    /// Also leaves the block View set for this shot, for overlays.
    void draw(const SceneMeshes& meshes, const Shot& shot, const GlTarget& target, FrameStatistics& statistics);
    /// Sets the block View alone, and returns the origin that it counts from.
    glm::dvec3 aim(const SceneMeshes& meshes, const Shot& shot);

    TextureArrays& textures() { return textures_; }
    /// Whether the last picture had anything that emits light.
    bool glows() const { return glows_; }

private:
    void drawShadows(const SceneMeshes& meshes, const Shot& shot, FrameStatistics& statistics);
    void drawBackdrop(const SceneMeshes& meshes, const Shot& shot, glm::dvec3 origin, const QByteArray& options);
    /// Binds the surface program for each call, with these options beside those of its style.
    BatchBuffers::Prepare surfacePrograms(const SceneMeshes& meshes, const Shot& shot, const QByteArray& options);
    void preferTextures(const DrawList& list);
    void setUniforms(const ViewUniforms& uniforms) const;

    ShaderLibrary& shaders_;
    BatchBuffers batches_;
    TextureArrays textures_;
    BlendTextures blends_;
    LevelLight light_;
    std::optional<GlTexture> lightTexture_;
    GlBuffer uniforms_;
    GlVertexArray noVertices_;
    GlFramebuffer shadowFramebuffer_;
    GlTexture shadowMap_;
    int shadowSide_ = 0;
    /// What the shadow map shows; nullopt when it is out of date.
    std::optional<SunLens> shadowLens_;
    bool glows_ = false;
};

} // namespace vx
