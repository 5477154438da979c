#include "views/viewport/gl/compositor.h"

namespace vx {
namespace {

/// The glow is blurred at this height whatever the picture's, so that it looks the same at every size.
constexpr int glowHeight = 160;

} // namespace

Compositor::Targets::Targets(glm::ivec2 size, int sampleCount)
    : samples(sampleCount), stillDepth(makeDepthBuffer(size)), passDepth(makeDepthBuffer(size)),
      still(size, GL_SRGB8_ALPHA8), pass(size, GL_SRGB8_ALPHA8), output(size, GL_SRGB8_ALPHA8) {
    still.attachDepth(stillDepth);
    output.attachDepth(stillDepth);
    pass.attachDepth(passDepth);
    if (samples > 0) {
        sampledDepth = makeDepthBuffer(size, samples);
        sampled.emplace(size, GL_SRGB8_ALPHA8, samples).attachDepth(sampledDepth);
    }
}

Compositor::Compositor(bool software) : scene_(shaders_, software) {
    // A picture is a viewport, a texture and a depth buffer at once.
    std::array<GLint, 4> limits{};
    gl().glGetIntegerv(GL_MAX_VIEWPORT_DIMS, limits.data());
    gl().glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limits[2]);
    gl().glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &limits[3]);
    largestSide_ = std::max(1, std::ranges::min(limits));
}

Compositor::Targets& Compositor::targetsFor(const Shot& shot) {
    const auto fits = [&] {
        return targets_[0] && targets_[0]->still.size() == shot.size && targets_[0]->samples == shot.quality.samples;
    };
    if (!fits()) {
        std::swap(targets_[0], targets_[1]);
    }
    if (!fits()) {
        targets_[0].reset();
        targets_[0] = std::make_unique<Targets>(shot.size, shot.quality.samples);
    }
    return *targets_[0];
}

void Compositor::filter(const GlTarget& from, const GlTarget& to, const char* option, glm::vec4 area) {
    to.bind();
    bindTexture(TextureUnit::Picture, GL_TEXTURE_2D, from.texture());
    shaders_.use("screen.vert", "post.frag", option).setUniformValue("area", area.x, area.y, area.z, area.w);
    gl().glBindVertexArray(noVertices_);
    gl().glEnable(GL_FRAMEBUFFER_SRGB);
    gl().glDrawArrays(GL_TRIANGLES, 0, 3);
    gl().glDisable(GL_FRAMEBUFFER_SRGB);
}

void Compositor::gatherGlow(const GlTarget& picture) {
    const glm::ivec2 size(std::clamp(glowHeight * picture.size().x / picture.size().y, 1, 1024), glowHeight);
    if (glow_.empty() || glow_[0].size() != size) {
        glow_.clear();
        glow_.emplace_back(size, GL_RGBA16F);
        glow_.emplace_back(size, GL_RGBA16F);
    }
    const glm::vec2 step = 1.0F / glm::vec2(size);
    filter(picture, glow_[0], "GATHER", {step, 0, 0});
    for (const float reach : {1.0F, 2.0F}) {
        filter(glow_[0], glow_[1], "BLUR", {step.x * reach, 0, 0, 0});
        filter(glow_[1], glow_[0], "BLUR", {0, step.y * reach, 0, 0});
    }
}

void Compositor::drawPass(const SceneMeshes& meshes, const Shot& shot, FrameStatistics& statistics) {
    const Targets& targets = targetsFor(shot);
    const GlTarget& target = shot.pass == 0 ? targets.still : targets.pass;
    scene_.draw(meshes, shot, targets.sampled ? *targets.sampled : target, statistics);
    if (targets.sampled) {
        targets.sampled->copyTo(target);
    }
    if (shot.pass > 0) {
        gl().glEnable(GL_BLEND);
        gl().glBlendColor(0, 0, 0, 1.0F / (shot.pass + 1));
        gl().glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
        filter(targets.pass, targets.still, "");
        gl().glDisable(GL_BLEND);
    } else if (shot.size == shot.wholeSize) {
        glowing_ = scene_.glows();
        if (glowing_) {
            gatherGlow(targets.still);
        }
    }
}

QImage Compositor::finish(const SceneMeshes& meshes, Shot shot, const std::vector<Shared<Overlay>>& overlays,
                          double pixelRatio) {
    const Targets& targets = targetsFor(shot);
    if (glowing_) {
        bindTexture(TextureUnit::Glow, GL_TEXTURE_2D, glow_[0].texture());
    }
    filter(targets.still, targets.output, glowing_ ? "OPAQUE GLOW" : "OPAQUE",
           glm::vec4(shot.corner, shot.size) / glm::vec4(shot.wholeSize, shot.wholeSize));
    shot.pass = 0;
    overlays_.draw(shaders_, overlays, scene_.aim(meshes, shot), pixelRatio);
    QImage image(shot.size.x, shot.size.y, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc(); // QImage does not throw by itself.
    }
    gl().glReadPixels(0, 0, shot.size.x, shot.size.y, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, image.bits());
    return image;
}

} // namespace vx
