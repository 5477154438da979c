#include "exporters/common/png_writer.h"

#include <png.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstring>
#include <optional>

namespace vx {
namespace {

struct IndexedPixels {
    std::vector<png_color> colors;
    std::vector<png_byte> alphas;
    std::vector<png_byte> indices;
};

/// Nullopt past 256 colours.
std::optional<IndexedPixels> indexPixels(const Image& image) {
    constexpr int tableBits = 11;
    std::array<std::uint32_t, 1 << tableBits> keys{};
    std::array<std::int16_t, 1 << tableBits> places{};
    places.fill(-1);
    IndexedPixels indexed;
    indexed.indices.resize(image.pixels.size());
    png_byte* next = indexed.indices.data();
    for (const Color color : image.pixels) {
        const std::uint32_t key = color.packed();
        std::uint32_t slot = key * 0x9E3779B1U >> (32 - tableBits);
        while (places[slot] >= 0 && keys[slot] != key) {
            slot = (slot + 1) % keys.size();
        }
        if (places[slot] < 0) {
            if (indexed.colors.size() == 256) {
                return std::nullopt;
            }
            keys[slot] = key;
            places[slot] = static_cast<std::int16_t>(indexed.colors.size());
            indexed.colors.push_back({color.r, color.g, color.b});
            indexed.alphas.push_back(color.a);
        }
        *next++ = static_cast<png_byte>(places[slot]);
    }
    return indexed;
}

/// Pixels of one or four bytes, each repeated along its row.
template <class Pixel>
std::vector<png_byte> widened(const std::vector<Pixel>& pixels, int times) {
    std::vector<png_byte> bytes(times > 1 ? pixels.size() * times * sizeof(Pixel) : 0);
    for (std::size_t pixel = 0, at = 0; at < bytes.size(); ++pixel) {
        for (int copy = 0; copy < times; ++copy, at += sizeof(Pixel)) {
            std::memcpy(&bytes[at], &pixels[pixel], sizeof(Pixel));
        }
    }
    return bytes;
}

struct PngRows {
    const png_byte* bytes = nullptr;
    int enlargement = 1;
};

/// libpng reports errors by longjmp, so no object with a destructor may be made in here.
bool writePng(png_structp png, png_infop info, const Image& image, const IndexedPixels* indexed, bool opaque,
              PngRows rows) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    const int fullColor = opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA;
    png_set_IHDR(png, info, image.width * rows.enlargement, image.height * rows.enlargement, 8,
                 indexed != nullptr ? PNG_COLOR_TYPE_PALETTE : fullColor, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_compression_level(png, 2);
    png_set_check_for_invalid_index(png, 0);
    png_set_filter(png, 0, indexed != nullptr ? PNG_FILTER_NONE : PNG_FILTER_SUB);
    if (indexed != nullptr) {
        png_set_PLTE(png, info, indexed->colors.data(), static_cast<int>(indexed->colors.size()));
        if (!opaque) {
            png_set_tRNS(png, info, indexed->alphas.data(), static_cast<int>(indexed->alphas.size()), nullptr);
        }
    }
    png_write_info(png, info);
    if (indexed == nullptr && opaque) {
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    }
    const std::size_t rowBytes = image.width * rows.enlargement * (indexed != nullptr ? 1 : sizeof(Color));
    for (int y = 0; y < image.height * rows.enlargement; ++y) {
        png_write_row(png, rows.bytes + y / rows.enlargement * rowBytes);
    }
    png_write_end(png, nullptr);
    return true;
}

Result<std::string> encodePngAs(const Image& image, int enlargement, const std::optional<IndexedPixels>& indexed,
                                bool opaque) {
    const std::vector<png_byte> wide =
        indexed ? widened(indexed->indices, enlargement) : widened(image.pixels, enlargement);
    const png_byte* plain = indexed ? indexed->indices.data() : reinterpret_cast<const png_byte*>(image.pixels.data());
    std::string bytes;
    const auto stopQuietly = [](png_structp failed, png_const_charp) { png_longjmp(failed, 1); };
    const auto append = [](png_structp writing, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(writing))->append(reinterpret_cast<const char*>(data), size);
    };
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, stopQuietly, [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    const bool written = info != nullptr && writePng(png, info, image, indexed ? &*indexed : nullptr, opaque,
                                                     {wide.empty() ? plain : wide.data(), enlargement});
    png_destroy_write_struct(&png, &info);
    if (!written) {
        return fail(say("a %1x%2 image cannot be written as PNG", image.width, image.height));
    }
    return bytes;
}

} // namespace

Result<std::string> encodePng(const Image& image, int enlargement) {
    const std::optional<IndexedPixels> indexed = indexPixels(image);
    const bool opaque = indexed ? std::ranges::all_of(indexed->alphas, [](png_byte alpha) { return alpha == 255; })
                                : std::ranges::all_of(image.pixels, [](Color color) { return color.a == 255; });
    return encodePngAs(image, enlargement, indexed, opaque);
}

Result<std::string> encodeRgbaPng(const Image& image) {
    return encodePngAs(image, 1, std::nullopt, false);
}

Result<> writePngFile(Output& output, const std::string& name, const Image& image) {
    VX_TRY_ASSIGN(const std::string bytes, encodePng(image));
    return output.writeFile(name, bytes);
}

} // namespace vx
