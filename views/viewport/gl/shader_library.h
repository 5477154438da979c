#pragma once

#include <QOpenGLShaderProgram>

#include <map>
#include <memory>

namespace vx {

/// Builds the programs of resources/shaders when they are first used. Sources may have `#include "name"` lines.
class ShaderLibrary {
public:
    /// Binds a program. `options` are the names to define, with spaces between them.
    QOpenGLShaderProgram& use(const char* vertexFile, const char* fragmentFile, const QByteArray& options);
    /// The driver's complaint about the first program that it refused.
    const QString& failure() const { return failure_; }

private:
    std::map<QByteArray, std::unique_ptr<QOpenGLShaderProgram>> programs_;
    QString failure_;
};

} // namespace vx
