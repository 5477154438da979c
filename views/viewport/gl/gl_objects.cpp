#include "views/viewport/gl/gl_objects.h"

namespace vx {
namespace {

GlRenderbuffer makeRenderbuffer(glm::ivec2 size, GLenum format, int samples) {
    GlRenderbuffer buffer;
    gl().glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    gl().glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    return buffer;
}

} // namespace

void bindTexture(TextureUnit unit, GLenum target, GLuint texture) {
    gl().glActiveTexture(GL_TEXTURE0 + static_cast<int>(unit));
    gl().glBindTexture(target, texture);
}

GlTexture makeVolumeTexture(glm::ivec3 size, const void* rgba) {
    GlTexture texture;
    bindTexture(TextureUnit::Scratch, GL_TEXTURE_3D, texture);
    gl().glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, size.x, size.y, size.z, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
        gl().glTexParameteri(GL_TEXTURE_3D, filter, GL_LINEAR);
    }
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        gl().glTexParameteri(GL_TEXTURE_3D, wrap, GL_CLAMP_TO_EDGE);
    }
    return texture;
}

GlTexture makeTexture(glm::ivec2 size, GLenum internalFormat, GLenum format, GLenum type, GLint filter) {
    GlTexture texture;
    bindTexture(TextureUnit::Scratch, GL_TEXTURE_2D, texture);
    gl().glTexImage2D(GL_TEXTURE_2D, 0, internalFormat, size.x, size.y, 0, format, type, nullptr);
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void setAttribute(GLuint location, int count, GLenum type, int stride, std::size_t offset) {
    gl().glEnableVertexAttribArray(location);
    gl().glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, stride, bufferOffset(offset));
}

GlRenderbuffer makeDepthBuffer(glm::ivec2 size, int samples) {
    return makeRenderbuffer(size, GL_DEPTH_COMPONENT24, samples);
}

GlTarget::GlTarget(glm::ivec2 size, GLenum colorFormat, int samples) : size_(size) {
    bind();
    if (samples > 0) {
        samples_ = makeRenderbuffer(size, colorFormat, samples);
        gl().glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, samples_);
    } else {
        texture_ = makeTexture(size, colorFormat, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR);
        gl().glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    }
}

void GlTarget::attachDepth(GLuint renderbuffer) const {
    bind();
    gl().glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, renderbuffer);
}

void GlTarget::bind() const {
    gl().glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    gl().glViewport(0, 0, size_.x, size_.y);
}

void GlTarget::copyTo(const GlTarget& other) const {
    gl().glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    gl().glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other.framebuffer_);
    gl().glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT,
                           GL_NEAREST);
}

} // namespace vx
