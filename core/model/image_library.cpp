#include "core/model/image_library.h"

#include "core/base/message.h"

#include <cmath>
#include <utility>

namespace vx {
namespace {

Texture missingTexture() {
    static const Image checkerboard = [] {
        Image image(4, 4);
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                image.at(x, y) = (x + y) % 2 == 0 ? Color{230, 40, 200} : Color{40, 36, 44};
            }
        }
        return image;
    }();
    return {&checkerboard, {0, 0, checkerboard.width, checkerboard.height}};
}

bool liesWithin(const PixelRect& rect, const Image& image) {
    return rect.x >= 0 && rect.y >= 0 && rect.width > 0 && rect.height > 0 && rect.width <= image.width - rect.x &&
           rect.height <= image.height - rect.y;
}

} // namespace

Color Texture::sample(glm::dvec2 point) const {
    const auto wrap = [](double at, int size) {
        return std::min(static_cast<int>((at - std::floor(at)) * size), size - 1);
    };
    return texel(wrap(point.x, rect.width), wrap(point.y, rect.height));
}

Image Texture::copy() const {
    Image result(rect.width, rect.height);
    for (int y = 0; y < rect.height; ++y) {
        std::copy_n(&image->at(rect.x, rect.y + y), rect.width, &result.at(0, y));
    }
    return result;
}

const ImageFile* ImageLibrary::find(const std::string& path) const {
    if (const auto own = paint_->find(path); own != paint_->end()) {
        return &own->second;
    }
    const auto found = files_->find(path);
    return found != files_->end() ? &found->second : nullptr;
}

void ImageLibrary::put(const std::string& path, ImageFile file) {
    files_.toChange()[path] = std::move(file);
}

void ImageLibrary::paint(const std::string& path, ImagePtr pixels) {
    if (pixels) {
        paint_.toChange()[path] = {std::move(pixels)};
    } else if (paint_->contains(path)) {
        paint_.toChange().erase(path);
    }
}

ImageLibrary ImageLibrary::takeFiles() {
    ImageLibrary taken;
    taken.files_ = std::exchange(files_, {});
    return taken;
}

void ImageLibrary::addUnknown(const ImageLibrary& other) {
    if (sameAs(other)) {
        return;
    }
    for (const auto& [path, file] : *other.paint_) {
        if (find(path) == nullptr) {
            paint(path, file.pixels);
        }
    }
    for (const auto& [path, file] : *other.files_) {
        if (find(path) == nullptr) {
            put(path, file);
        }
    }
}

Texture ImageLibrary::texture(const ImageRef& reference) const {
    if (reference.empty()) {
        return {};
    }
    const ImageFile* file = find(reference.path);
    if (file == nullptr || !file->pixels) {
        return missingTexture();
    }
    const PixelRect rect = reference.rect.value_or(PixelRect{0, 0, file->pixels->width, file->pixels->height});
    return liesWithin(rect, *file->pixels) ? Texture{file->pixels.get(), rect} : missingTexture();
}

std::string ImageLibrary::problemWith(const ImageRef& reference) const {
    if (reference.empty()) {
        return {};
    }
    const ImageFile* file = find(reference.path);
    if (file == nullptr || !file->pixels) {
        return file != nullptr && !file->problem.empty() ? file->problem : "the image is not loaded";
    }
    if (reference.rect && !liesWithin(*reference.rect, *file->pixels)) {
        const auto [x, y, width, height] = *reference.rect;
        return say("the rectangle [%1, %2, %3, %4] is not inside the image, which is %5x%6", x, y, width, height,
                   file->pixels->width, file->pixels->height);
    }
    return {};
}

} // namespace vx
