#pragma once

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>

#include <glm/glm.hpp>

#include <utility>

namespace vx {

/// Those of the context that is current on this thread.
inline QOpenGLExtraFunctions& gl() {
    return *QOpenGLContext::currentContext()->extraFunctions();
}

/// Owns one OpenGL name. Without a current context it is simply forgotten: it went with a lost one.
template <auto Generate, auto Delete>
class GlName {
public:
    GlName() { call(Generate); }
    GlName(GlName&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    GlName& operator=(GlName&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~GlName() {
        if (name_ != 0 && QOpenGLContext::currentContext() != nullptr) {
            call(Delete);
        }
    }

    operator GLuint() const { return name_; }

private:
    template <class Functions, class Names>
    void call(void (Functions::*function)(GLsizei, Names*)) {
        Functions& functions = gl();
        (functions.*function)(1, &name_);
    }

    GLuint name_ = 0;
};

using GlBuffer = GlName<&QOpenGLFunctions::glGenBuffers, &QOpenGLFunctions::glDeleteBuffers>;
using GlTexture = GlName<&QOpenGLFunctions::glGenTextures, &QOpenGLFunctions::glDeleteTextures>;
using GlFramebuffer = GlName<&QOpenGLFunctions::glGenFramebuffers, &QOpenGLFunctions::glDeleteFramebuffers>;
using GlRenderbuffer = GlName<&QOpenGLFunctions::glGenRenderbuffers, &QOpenGLFunctions::glDeleteRenderbuffers>;
using GlVertexArray = GlName<&QOpenGLExtraFunctions::glGenVertexArrays, &QOpenGLExtraFunctions::glDeleteVertexArrays>;

/// Each sampler of the shaders has a unit of its own. Textures are filled on the last.
enum class TextureUnit : std::uint8_t {
    LowTier,
    HighTier,
    SliceTable,
    ShadowMap,
    Picture,
    Glow,
    Detail,
    LayerTable,
    Slices,
    Light,
    Scratch
};

void bindTexture(TextureUnit unit, GLenum target, GLuint texture);
/// A 2D texture with no mipmaps and undefined content.
GlTexture makeTexture(glm::ivec2 size, GLenum internalFormat, GLenum format, GLenum type, GLint filter);

/// A 3D texture of bytes that is read between its texels. They run along x, then y, then z.
GlTexture makeVolumeTexture(glm::ivec3 size, const void* rgba);

/// Replaces a buffer's content, and leaves it bound.
template <class Values>
void fillBuffer(GLenum target, GLuint buffer, const Values& values, GLenum usage = GL_STREAM_DRAW) {
    gl().glBindBuffer(target, buffer);
    gl().glBufferData(target, std::size(values) * sizeof(values[0]), std::data(values), usage);
}

/// OpenGL takes offsets into buffers as pointers.
inline const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

/// Points an attribute of floats at the bound array buffer. Bytes count from 0 to 1.
void setAttribute(GLuint location, int count, GLenum type, int stride, std::size_t offset);

/// Something to draw into.
class GlTarget {
public:
    GlTarget(glm::ivec2 size, GLenum colorFormat, int samples = 0);

    /// Several targets may share one depth buffer.
    void attachDepth(GLuint renderbuffer) const;
    /// Also sets the viewport.
    void bind() const;
    /// Copies colour and depth, resolving samples.
    void copyTo(const GlTarget& other) const;

    glm::ivec2 size() const { return size_; }
    /// Only without samples.
    GLuint texture() const { return texture_; }

private:
    glm::ivec2 size_;
    GlFramebuffer framebuffer_;
    GlTexture texture_;
    GlRenderbuffer samples_;
};

GlRenderbuffer makeDepthBuffer(glm::ivec2 size, int samples = 0);

} // namespace vx
