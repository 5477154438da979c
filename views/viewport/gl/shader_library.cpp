#include "views/viewport/gl/shader_library.h"

#include "views/viewport/gl/gl_objects.h"

#include <QFile>

namespace vx {
namespace {

/// In the order of TextureUnit.
constexpr std::array samplerNames{"lowTier", "highTier", "sliceTable", "shadowMap", "picture",
                                  "glow",    "detail",   "layerTable", "slices",    "localLight"};

QByteArray shaderText(const QByteArray& name) {
    QFile file(":/shaders/" + name);
    QByteArray text;
    for (file.open(QIODevice::ReadOnly); !file.atEnd();) {
        const QByteArray line = file.readLine();
        text += line.startsWith("#include") ? shaderText(line.split('"').at(1)) : line;
    }
    return text;
}

} // namespace

QOpenGLShaderProgram& ShaderLibrary::use(const char* vertexFile, const char* fragmentFile, const QByteArray& options) {
    auto& program = programs_[QByteArray(vertexFile) + fragmentFile + options];
    if (program) {
        program->bind();
        return *program;
    }
    QByteArray header = "#version 330 core\n";
    for (const QByteArray& option : options.split(' ')) {
        header += option.isEmpty() ? QByteArray() : "#define " + option + '\n';
    }
    program = std::make_unique<QOpenGLShaderProgram>();
    const bool built = program->addShaderFromSourceCode(QOpenGLShader::Vertex, header + shaderText(vertexFile)) &&
                       program->addShaderFromSourceCode(QOpenGLShader::Fragment, header + shaderText(fragmentFile)) &&
                       program->link() && program->bind();
    if (!built) {
        failure_ = failure_.isEmpty() ? QString(fragmentFile) + ": " + program->log().simplified() : failure_;
        return *program;
    }
    for (int unit = 0; unit < std::ssize(samplerNames); ++unit) {
        program->setUniformValue(samplerNames[unit], unit);
    }
    if (const GLuint block = gl().glGetUniformBlockIndex(program->programId(), "View"); block != GL_INVALID_INDEX) {
        gl().glUniformBlockBinding(program->programId(), block, 0);
    }
    return *program;
}

} // namespace vx
