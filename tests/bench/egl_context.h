#pragma once

#include <QOpenGLContext>

#include <memory>

namespace vx::bench {

/// OpenGL 3.3 from EGL, on Qt's platform eglfs. Qt's own contexts ask for windows, which a server has none of.
std::unique_ptr<QOpenGLContext> makeEglContext();

} // namespace vx::bench
