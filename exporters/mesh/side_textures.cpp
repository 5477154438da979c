#include "exporters/mesh/side_textures.h"

#include "core/base/parallel.h"
#include "exporters/common/png_writer.h"

namespace vx {
namespace {

/// These formats cannot ask for unfiltered textures, and most programs blur a tiny one into mush. Enlarged, it stays
/// crisp.
int enlargementOf(const MeshMaterial& material, const Image& image) {
    constexpr std::size_t mostPixels = 256 * 256;
    constexpr int most = 8;
    int times = 1;
    while (!material.plain && times < most && image.pixels.size() > 1 &&
           image.pixels.size() * 4 * times * times <= mostPixels) {
        times *= 2;
    }
    return times;
}

} // namespace

SplitOpacity::SplitOpacity(const MeshMaterial& material) : color(material.map(MapKind::Color)) {
    if (material.alpha == AlphaMode::Opaque) {
        return;
    }
    const auto changed = [&](const auto& change) {
        Image image = *material.map(MapKind::Color);
        std::ranges::transform(image.pixels, image.pixels.begin(), change);
        return std::make_shared<const Image>(std::move(image));
    };
    const std::uint8_t first = color->pixels[0].a;
    if (std::ranges::count(color->pixels, first, &Color::a) == std::ssize(color->pixels)) {
        uniform = std::round(first / 0.255) / 1000;
    } else {
        map = changed([](Color pixel) { return Color{pixel.a, pixel.a, pixel.a, pixel.a}; });
    }
    if (material.alpha == AlphaMode::Blend) {
        color = changed([](Color pixel) { return Color{pixel.r, pixel.g, pixel.b}; });
    }
}

const std::string& SideTextures::nameOf(const ImagePtr& image, const MeshMaterial& material, std::string_view ending) {
    const auto [known, isNew] = places_.try_emplace({image, ending}, files_.size());
    if (isNew) {
        files_.push_back(
            {image, stem_ + '.' + material.name + std::string(ending) + ".png", enlargementOf(material, *image)});
    }
    return files_[known->second].name;
}

Result<std::vector<NamedBytes>> SideTextures::encode() const {
    std::vector<Result<std::string>> encoded(files_.size());
    parallelFor(files_.size(), [&](std::size_t index) {
        encoded[index] = encodePng(*files_[index].image, files_[index].enlargement);
    });
    std::vector<NamedBytes> files;
    for (std::size_t index = 0; index < files_.size(); ++index) {
        VX_TRY_ASSIGN(files.emplace_back(files_[index].name).bytes, std::move(encoded[index]));
    }
    return files;
}

} // namespace vx
