#include "exporters/pictures/gif_writer.h"

#include "core/model/color_reduction.h"

#include <gif_lib.h>

#include <cmath>
#include <map>
#include <memory>
#include <unordered_map>

namespace vx {
namespace {

constexpr int clearIndex = 255;

bool isShown(Color pixel) {
    return pixel.a >= 128;
}

struct GifPalette {
    explicit GifPalette(std::span<const Image> frames) {
        std::map<Color, std::int64_t> counts;
        for (const Image& frame : frames) {
            for (const Color pixel : frame.pixels) {
                if (isShown(pixel)) {
                    ++counts[{pixel.r, pixel.g, pixel.b}];
                }
            }
        }
        std::vector<PaletteColor> all;
        std::vector<std::int64_t> uses;
        for (const auto& [color, count] : counts) {
            all.push_back({color});
            uses.push_back(count);
        }
        const std::vector<int> standIns = reduceColors(all, uses, clearIndex);
        std::map<int, GifPixelType> places;
        for (std::size_t index = 0; index < all.size(); ++index) {
            const GifPixelType place = places.try_emplace(standIns[index], places.size()).first->second;
            const Color color = all[standIns[index]].color;
            colors[place] = {color.r, color.g, color.b};
            indices[all[index].color.packed()] = place;
        }
    }

    GifPixelType indexOf(Color pixel) const {
        return isShown(pixel) ? indices.at(Color{pixel.r, pixel.g, pixel.b}.packed()) : clearIndex;
    }

    std::array<GifColorType, 256> colors{};
    std::unordered_map<std::uint32_t, GifPixelType> indices;
};

bool putLoop(GifFileType* gif) {
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    return EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") == GIF_OK &&
           EGifPutExtensionBlock(gif, forEver.size(), forEver.data()) == GIF_OK &&
           EGifPutExtensionTrailer(gif) == GIF_OK;
}

bool putFrame(GifFileType* gif, const Image& frame, const GifPalette& palette, int hundredths) {
    const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, hundredths, clearIndex};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    std::vector<GifPixelType> pixels(frame.pixels.size());
    std::ranges::transform(frame.pixels, pixels.begin(), [&](Color pixel) { return palette.indexOf(pixel); });
    return EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) == GIF_OK &&
           EGifPutImageDesc(gif, 0, 0, frame.width, frame.height, false, nullptr) == GIF_OK &&
           EGifPutLine(gif, pixels.data(), static_cast<int>(pixels.size())) == GIF_OK;
}

} // namespace

Result<std::string> encodeGif(std::span<const Image> frames, double framesPerSecond) {
    GifPalette palette(frames);
    const ColorMapObject map{static_cast<int>(palette.colors.size()), 8, false, palette.colors.data()};
    std::string bytes;
    const auto append = [](GifFileType* gif, const GifByteType* data, int count) {
        static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(data), count);
        return count;
    };
    const auto close = [](GifFileType* gif) { EGifCloseFile(gif, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&bytes, append, nullptr));
    if (!gif) {
        return fail("there is not enough memory for the GIF");
    }
    EGifSetGifVersion(gif.get(), true);
    bool written = EGifPutScreenDesc(gif.get(), frames[0].width, frames[0].height, 8, clearIndex, &map) == GIF_OK &&
                   putLoop(gif.get());
    // Each delay is rounded so that their sum stays right.
    const auto startOf = [&](std::size_t frame) {
        return static_cast<int>(std::lround(100 * static_cast<double>(frame) / framesPerSecond));
    };
    for (std::size_t frame = 0; written && frame < frames.size(); ++frame) {
        written = putFrame(gif.get(), frames[frame], palette, startOf(frame + 1) - startOf(frame));
    }
    if (!written) {
        return fail(say("the GIF could not be made: %1", GifErrorString(gif->Error)));
    }
    gif.reset();
    return bytes;
}

} // namespace vx
