#include "views/viewport/gl/texture_arrays.h"

namespace vx {

TextureArrays::TextureArrays(bool sharp)
    : sharp_(sharp && QOpenGLContext::currentContext()->hasExtension("GL_EXT_texture_filter_anisotropic")) {
    gl().glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &limits_.maxLayers);
    gl().glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limits_.maxSide);
}

void TextureArrays::setProject(const Project& project, const SurfaceIds& ids, std::int64_t budget) {
    limits_.budget = budget;
    if (!plan_.setProject(project, ids, limits_)) {
        return;
    }
    const std::array shapes{plan_.low(), plan_.high()};
    // Both are freed before either is made, so that the budget holds in between too.
    for (int tier = 0; tier < 2; ++tier) {
        if (arrays_[tier].shape != shapes[tier]) {
            arrays_[tier] = {};
        }
    }
    for (int tier = 0; tier < 2; ++tier) {
        if (arrays_[tier].shape != shapes[tier]) {
            allocate(arrays_[tier], shapes[tier]);
        }
    }
    while (const auto slice = plan_.takeUpload(false)) {
        upload(*slice);
    }
    tableStale_ = true;
}

void TextureArrays::allocate(Array& array, TextureTier shape) const {
    array.shape = shape;
    bindTexture(TextureUnit::Scratch, GL_TEXTURE_2D_ARRAY, array.texture);
    gl().glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    if (sharp_) {
        gl().glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    }
    for (int level = 0, side = shape.side; side > 0 && shape.layers > 0; ++level, side /= 2) {
        gl().glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, side, side, shape.layers, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                          nullptr);
    }
}

void TextureArrays::upload(const TexturePlan::Upload& slice) {
    bindTexture(TextureUnit::Scratch, GL_TEXTURE_2D_ARRAY, arrays_[slice.high ? 1 : 0].texture);
    for (int level = 0; level < std::ssize(slice.levels); ++level) {
        const Image& image = slice.levels[level];
        gl().glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, slice.layer, image.width, image.height, 1, GL_RGBA,
                             GL_UNSIGNED_BYTE, image.pixels.data());
    }
    tableStale_ = true;
}

bool TextureArrays::sharpenOne() {
    const auto slice = plan_.takeUpload(true);
    if (slice) {
        upload(*slice);
    }
    return slice.has_value();
}

void TextureArrays::bind() {
    bindTexture(TextureUnit::LowTier, GL_TEXTURE_2D_ARRAY, arrays_[0].texture);
    bindTexture(TextureUnit::HighTier, GL_TEXTURE_2D_ARRAY, arrays_[1].texture);
    bindTexture(TextureUnit::SliceTable, GL_TEXTURE_BUFFER, table_);
    if (std::exchange(tableStale_, false)) {
        fillBuffer(GL_TEXTURE_BUFFER, tableBuffer_, plan_.table(), GL_STATIC_DRAW);
        gl().glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, tableBuffer_);
        report_ = plan_.report();
    }
}

std::int64_t TextureArrays::allocatedBytes() const {
    std::int64_t bytes = 0;
    for (const Array& array : arrays_) {
        glm::ivec2 shape(0);
        bindTexture(TextureUnit::Scratch, GL_TEXTURE_2D_ARRAY, array.texture);
        gl().glGetTexLevelParameteriv(GL_TEXTURE_2D_ARRAY, 0, GL_TEXTURE_WIDTH, &shape.x);
        gl().glGetTexLevelParameteriv(GL_TEXTURE_2D_ARRAY, 0, GL_TEXTURE_DEPTH, &shape.y);
        bytes += shape.x > 0 ? TextureTier{shape.x, shape.y}.bytes() : 0;
    }
    return bytes;
}

} // namespace vx
