#include "views/viewport/gl/scene_renderer.h"

#include "core/view/navigation.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace vx {
namespace {

bool isLit(ViewMode mode) {
    return mode == ViewMode::Lit || mode >= ViewMode::Profiles;
}

/// Within half a pixel of the centre, spread evenly however many passes there are. The first pass has none.
glm::dvec2 jitterOf(int pass) {
    return glm::fract(0.5 + glm::dvec2(0.754878, 0.569840) * static_cast<double>(pass)) - 0.5;
}

Lens lensOf(const SceneMeshes& meshes, const Shot& shot) {
    const glm::dvec2 whole = shot.wholeSize;
    return cameraLens(shot.camera, whole.x / whole.y, meshes.bounds())
        .cropped(glm::dvec2(shot.corner) + jitterOf(shot.pass), shot.size, whole);
}

QByteArray optionsOf(const DrawStyle& style) {
    constexpr std::array passes{"", " CUTOUT", " TRANSPARENT"};
    constexpr std::array maps{" TEXTURED", " RELIEF", " PARALLAX", " SURFACE", " EMISSION"};
    QByteArray options = passes[static_cast<int>(style.pass)];
    for (std::size_t bit = 0; bit < maps.size(); ++bit) {
        options += (style.maps >> bit & 1) != 0 ? maps[bit] : "";
    }
    return options + (style.layered != AssetId::None ? " LAYERED" : "");
}

} // namespace

QualityLevel QualityLevel::of(ViewQuality quality, bool software) {
    if (quality == ViewQuality::Automatic) {
        quality = software ? ViewQuality::Low : ViewQuality::High;
    }
    if (quality == ViewQuality::Low) {
        return {.samples = 0, .passes = 6, .shadowSide = 2048, .fine = false, .drafts = true};
    }
    const bool high = quality == ViewQuality::High;
    return {.samples = high ? 4 : 0, .passes = 12, .shadowSide = high ? 4096 : 2048, .fine = true, .drafts = false};
}

SceneRenderer::SceneRenderer(ShaderLibrary& shaders, bool software) : shaders_(shaders), textures_(!software) {}

void SceneRenderer::update(const SceneMeshes& meshes, const ViewSettings& settings) {
    blends_.update(meshes, settings);
    textures_.setProject(meshes.project(), meshes.surfaceIds(), settings.textureBudget - blends_.budget());
    batches_.collect();
    shadowLens_.reset();
}

bool SceneRenderer::updateLight(const ViewState& state, const SceneMeshes& meshes) {
    const bool wanted = state.settings.localLight && state.settings.mode == ViewMode::Lit;
    if (!light_.update(meshes.project(), wanted ? meshes.asset() : AssetId::None,
                       {meshes.bounds()[0], meshes.bounds()[1]}, state.camera.target,
                       cutOfOwnGrid(state.project, state.asset, state.staging))) {
        return false;
    }
    const glm::ivec3 size = light_.volume().blocks.size();
    lightTexture_.reset();
    if (!light_.volume().blocks.empty()) {
        lightTexture_ = makeVolumeTexture({2 * size.x, size.z, size.y}, light_.volume().texels.data());
    }
    return true;
}

void SceneRenderer::setUniforms(const ViewUniforms& uniforms) const {
    fillBuffer(GL_UNIFORM_BUFFER, uniforms_, std::span(&uniforms, 1));
    gl().glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms_);
}

glm::dvec3 SceneRenderer::aim(const SceneMeshes& meshes, const Shot& shot) {
    const Camera& camera = shot.camera;
    const Lens lens = lensOf(meshes, shot);
    ViewUniforms uniforms{.toClip = lens.toClip};
    uniforms.eye = camera.orthographic ? glm::vec4(camera.axes()[2], 0) : glm::vec4(0, 0, 0, 1);
    uniforms.setLight(shot.settings);
    if (shadowLens_) {
        const glm::dmat4 toMap = glm::scale(glm::translate(glm::dmat4(1), glm::dvec3(0.5)), glm::dvec3(0.5));
        uniforms.toShadow = glm::translate(toMap * shadowLens_->lens.toClip, lens.origin - shadowLens_->lens.origin);
        uniforms.shadowSteps = {2 * shadowLens_->radius / shadowSide_, 1.0 / shadowSide_, jitterOf(shot.pass) * 2.0};
    }
    const double pixel =
        pixelLengthAt(camera, camera.target, shot.wholeSize) / (camera.orthographic ? 1 : camera.distance);
    const double hazeReach = std::max(8 * camera.distance, 400.0);
    uniforms.pixelSize = {pixel, shot.settings.sky && !camera.orthographic ? 1 / (hazeReach * hazeReach) : 0,
                          shot.size};
    uniforms.lightCorner = glm::vec4(glm::dvec3(light_.volume().blocks.low) - lens.origin, 0);
    uniforms.lightSize = glm::vec4(light_.volume().blocks.size(), 0);
    setUniforms(uniforms);
    return lens.origin;
}

BatchBuffers::Prepare SceneRenderer::surfacePrograms(const SceneMeshes& meshes, const Shot& shot,
                                                     const QByteArray& options) {
    return [this, &meshes, &shot, options, bound = std::optional<std::tuple<DrawStyle, bool, bool>>(),
            program = static_cast<QOpenGLShaderProgram*>(nullptr)](DrawStyle style,
                                                                   const DrawList::Item& item) mutable {
        if (style.layered != AssetId::None) {
            style.maps = DrawStyle::Textured | blends_.mapsOf(style.layered);
        }
        if (options.contains("DEPTH")) {
            style = style.pass == DrawPass::Cutout
                        ? DrawStyle{style.pass, style.maps & DrawStyle::Textured, style.layered}
                        : DrawStyle{};
        }
        const bool ghost = item.shade > Shade::Dimmed;
        const bool sliced = blends_.isSliced(style.layered, item);
        if (std::exchange(bound, {{style, ghost, sliced}}) != std::tuple(style, ghost, sliced)) {
            const bool high = style.maps != 0 && textures_.hasHighTier();
            program = &shaders_.use("surface.vert", "surface.frag",
                                    options + optionsOf(style) + (high ? " HIGH_TIER" : "") + (ghost ? " GHOST" : "") +
                                        (sliced ? " SLICED" : "") + (textures_.isAnisotropic() ? " ANISOTROPIC" : ""));
            program->setUniformValue("cellSize", 1.0F / meshes.project().settings.resolution);
            program->setUniformValue("mode", static_cast<int>(shot.settings.mode));
        }
        program->setUniformValue("shading", static_cast<int>(item.shade));
        blends_.bind(style.layered, item, *program);
    };
}

void SceneRenderer::drawShadows(const SceneMeshes& meshes, const Shot& shot, FrameStatistics& statistics) {
    const SunLens sun = sunLens(ViewUniforms::sunAxes(shot.settings), shot.camera, meshes.bounds());
    if (sun == shadowLens_ && shadowSide_ == shot.quality.shadowSide) {
        return;
    }
    shadowLens_ = sun;
    gl().glBindFramebuffer(GL_FRAMEBUFFER, shadowFramebuffer_);
    if (std::exchange(shadowSide_, shot.quality.shadowSide) != shot.quality.shadowSide) {
        shadowMap_ =
            makeTexture(glm::ivec2(shadowSide_), GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_FLOAT, GL_LINEAR);
        gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        gl().glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadowMap_, 0);
        const GLenum none = GL_NONE;
        gl().glDrawBuffers(1, &none);
        gl().glReadBuffer(GL_NONE);
    }
    gl().glViewport(0, 0, shadowSide_, shadowSide_);
    gl().glClear(GL_DEPTH_BUFFER_BIT);
    gl().glEnable(GL_POLYGON_OFFSET_FILL);
    gl().glPolygonOffset(1, 2);
    setUniforms({.toClip = sun.lens.toClip});
    DrawList casters = listDraws(meshes, sun.lens, sun.lens.origin);
    std::erase_if(casters.items, [](const DrawList::Item& item) { return item.shade > Shade::Dimmed; });
    batches_.drawSolid(casters, surfacePrograms(meshes, shot, "DEPTH"), statistics);
    gl().glDisable(GL_POLYGON_OFFSET_FILL);
    bindTexture(TextureUnit::ShadowMap, GL_TEXTURE_2D, shadowMap_);
}

void SceneRenderer::drawBackdrop(const SceneMeshes& meshes, const Shot& shot, glm::dvec3 origin,
                                 const QByteArray& options) {
    const Camera& camera = shot.camera;
    const glm::dvec2 whole = shot.wholeSize;
    auto& program = shaders_.use("screen.vert", "backdrop.frag",
                                 options + (shot.settings.sky ? " SKY" : "") + (shot.settings.grid ? " GRID" : ""));
    // The point at the target's depth under each pixel of the tile.
    const glm::dmat3 axes = camera.axes();
    const double pixel = 2 * camera.halfHeight() / whole.y;
    const glm::dvec2 start = (glm::dvec2(shot.corner) + jitterOf(shot.pass) - whole / 2.0) * pixel;
    const glm::mat3 plane(axes[0] * (pixel * shot.size.x), axes[1] * (-pixel * shot.size.y),
                          camera.target - origin + axes[0] * start.x - axes[1] * start.y);
    const glm::mat3 forward(glm::vec3(0), glm::vec3(0), -axes[2]);
    const auto setMatrix = [&](const char* name, const glm::mat3& value) {
        gl().glUniformMatrix3fv(program.uniformLocation(name), 1, GL_FALSE, glm::value_ptr(value));
    };
    setMatrix("rayOrigins", camera.orthographic ? plane : glm::mat3(0));
    setMatrix("rayDirections", camera.orthographic ? forward : plane);
    program.setUniformValue("tile", shot.corner.x / whole.x, shot.corner.y / whole.y, shot.size.x / whole.x,
                            shot.size.y / whole.y);
    const double ground = std::min(meshes.bounds()[0].y, 0.0) - origin.y;
    program.setUniformValue("ground", ground, 3.5 * std::max(camera.distance, std::abs(ground)) + 8,
                            meshes.project().settings.resolution);
    program.setUniformValue("gridOrigin", std::fmod(origin.x, chunkSide), std::fmod(origin.z, chunkSide), origin.x,
                            origin.z);
    gl().glBindVertexArray(noVertices_);
    gl().glFrontFace(GL_CCW);
    gl().glDrawArrays(GL_TRIANGLES, 0, 3);
}

void SceneRenderer::preferTextures(const DrawList& list) {
    std::vector<std::uint32_t> surfaces;
    for (const DrawList::Item& item : list.items) {
        surfaces.insert(surfaces.end(), item.batch->surfaces.begin(), item.batch->surfaces.end());
        blends_.addSurfaces(item, surfaces);
    }
    textures_.prefer(surfaces);
}

void SceneRenderer::draw(const SceneMeshes& meshes, const Shot& shot, const GlTarget& target,
                         FrameStatistics& statistics) {
    const bool lit = isLit(shot.settings.mode);
    const bool shadows = shot.settings.shadows && shot.settings.mode == ViewMode::Lit;
    textures_.bind();
    if (lightTexture_) {
        bindTexture(TextureUnit::Light, GL_TEXTURE_3D, *lightTexture_);
    }
    gl().glEnable(GL_DEPTH_TEST);
    gl().glEnable(GL_CULL_FACE);
    gl().glDepthFunc(GL_LEQUAL);
    gl().glDepthMask(GL_TRUE);
    gl().glDisable(GL_BLEND);
    if (shadows) {
        drawShadows(meshes, shot, statistics);
    }
    const Lens lens = lensOf(meshes, shot);
    const DrawList list = listDraws(meshes, lens, shot.camera.eye());
    const QByteArray options = QByteArray(lit ? "LIT" : "") + (shadows ? " SHADOWS" : "") +
                               (lightTexture_ ? " LOCAL_LIGHT" : "") + (shot.quality.fine ? " FINE" : "") +
                               (shot.settings.cellLines ? " CELL_LINES" : "") +
                               (shot.settings.mode == ViewMode::DroppedWeight ? " DROPPED_WEIGHT" : "");
    aim(meshes, shot);
    target.bind();
    gl().glClear(GL_DEPTH_BUFFER_BIT);
    batches_.drawSolid(list, surfacePrograms(meshes, shot, options), statistics);
    gl().glDepthMask(GL_FALSE);
    drawBackdrop(meshes, shot, lens.origin, options);

    gl().glEnable(GL_BLEND);
    gl().glEnable(GL_FRAMEBUFFER_SRGB);
    gl().glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    const glm::dvec3 eye =
        shot.camera.orthographic ? shot.camera.axes()[2] * shot.camera.orthographicReach() : glm::dvec3(0);
    batches_.drawTransparent(list, eye, meshes.project().settings.resolution, surfacePrograms(meshes, shot, options),
                             statistics);
    gl().glDisable(GL_BLEND);
    gl().glDisable(GL_FRAMEBUFFER_SRGB);
    gl().glDisable(GL_CULL_FACE);
    gl().glDisable(GL_DEPTH_TEST);

    glows_ = lit && std::ranges::any_of(list.items, [](const DrawList::Item& item) { return item.batch->glows; });
    if (shot.pass == 0 && shot.size == shot.wholeSize && textures_.hasHighTier()) {
        preferTextures(list);
    }
    statistics.chunks = list.chunks;
    statistics.meshBytes = batches_.bytes();
    statistics.detailBytes = blends_.bytes();
    statistics.textureBytes = textures_.allocatedBytes() + blends_.bytes();
}

} // namespace vx
