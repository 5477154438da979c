#include "tests/bench/egl_context.h"

#include <EGL/egl.h>

#include <array>

namespace vx::bench {

std::unique_ptr<QOpenGLContext> makeEglContext() {
    constexpr std::array wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
    constexpr std::array version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    EGLConfig config = nullptr;
    EGLint count = 0;
    eglBindAPI(EGL_OPENGL_API);
    eglChooseConfig(display, wanted.data(), &config, 1, &count);
    EGLContext context = count > 0 ? eglCreateContext(display, config, EGL_NO_CONTEXT, version.data()) : EGL_NO_CONTEXT;
    return std::unique_ptr<QOpenGLContext>(
        context != EGL_NO_CONTEXT ? QNativeInterface::QEGLContext::fromNative(context, display) : nullptr);
}

} // namespace vx::bench
