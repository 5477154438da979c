#include "importers/common/image_reader.h"

#include "core/base/box.h"
#include "importers/common/import_limits.h"

#include <png.h>
#include <stb_image.h>

#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstring>

// It needs FILE and size_t declared first.
#include <jerror.h>
#include <jpeglib.h>

#include <algorithm>

namespace vx {
namespace {

// libpng and libjpeg report errors by longjmp, so the functions that call setjmp hold no object with a destructor.

struct Decoding {
    Bytes left;
    Image image;
    std::string problem;
    /// The samples of a 16-bit PNG, in place of the image's pixels.
    std::vector<std::array<std::uint16_t, 4>> deep;
};

/// The format cannot pack more than `pixelsPerByte`. The memory is only reserved: rowOf() touches it as rows arrive.
bool allocateImage(Decoding& decoding, std::int64_t width, std::int64_t height, std::int64_t fileSize,
                   std::int64_t pixelsPerByte = 8300) {
    if (width > limits::imageSide || height > limits::imageSide || width * height > limits::imagePixels) {
        decoding.problem = say("it is %1x%2, past the limit of %3 a side and %4 pixels", width, height,
                               limits::imageSide, limits::imagePixels);
    } else if (width * height > fileSize * pixelsPerByte) {
        decoding.problem = say("the file is too short for the size that it declares");
    } else {
        decoding.image.width = static_cast<int>(width);
        decoding.image.height = static_cast<int>(height);
        decoding.image.pixels.reserve(width * height);
    }
    return decoding.problem.empty();
}

std::uint8_t* rowOf(Image& image, int y) {
    image.pixels.resize(std::max(image.pixels.size(), static_cast<std::size_t>(y + 1) * image.width));
    return &image.at(0, y).r;
}

std::uint8_t* deepRowOf(Decoding& decoding, int y) {
    const std::size_t width = decoding.image.width;
    decoding.deep.resize(std::max(decoding.deep.size(), (y + 1) * width));
    return reinterpret_cast<std::uint8_t*>(&decoding.deep[y * width]);
}

void readPngRows(png_structp png, png_infop info, Decoding& decoding) {
    const std::int64_t fileSize = std::ssize(decoding.left);
    if (setjmp(png_jmpbuf(png)) != 0) {
        return;
    }
    png_set_read_fn(png, &decoding, [](png_structp reader, png_bytep target, std::size_t count) {
        Bytes& left = static_cast<Decoding*>(png_get_io_ptr(reader))->left;
        if (count > left.size()) {
            png_error(reader, "the file is cut short");
        }
        std::memcpy(target, left.data(), count);
        left.remove_prefix(count);
    });
    // All but the pixels and their transparency is skipped unread, since text and profiles may unpack to gigabytes.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png, info);
    if (!allocateImage(decoding, png_get_image_width(png, info), png_get_image_height(png, info), fileSize)) {
        return;
    }
    png_set_expand(png);
    const bool deep = png_get_bit_depth(png, info) == 16;
    png_set_swap(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int row = 0; row < passes * decoding.image.height; ++row) {
        const int y = row % decoding.image.height;
        png_read_row(png, deep ? deepRowOf(decoding, y) : rowOf(decoding.image, y), nullptr);
    }
}

void decodePng(Decoding& decoding) {
    const auto onError = [](png_structp reader, png_const_charp message) {
        static_cast<Decoding*>(png_get_error_ptr(reader))->problem = message;
        png_longjmp(reader, 1);
    };
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoding, onError, [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);
    if (info == nullptr) {
        decoding.problem = say("there is not enough memory");
    } else {
        readPngRows(png, info, decoding);
    }
    png_destroy_read_struct(&png, &info, nullptr);
    const auto byte = [](int sample) { return static_cast<std::uint8_t>((sample + 128) / 257); };
    for (const auto& [red, green, blue, alpha] : decoding.deep) {
        decoding.image.pixels.push_back({byte(red), byte(green), byte(blue), byte(alpha)});
        decoding.image.fineGreys.push_back(static_cast<std::uint16_t>((red + green + blue) / 3));
    }
}

struct JpegErrors : jpeg_error_mgr {
    std::jmp_buf escape;
    std::array<char, JMSG_LENGTH_MAX> message{};
    jpeg_progress_mgr monitor{};
};

/// Each scan of a progressive JPEG visits every pixel, and a few bytes make a scan.
void limitScans(j_common_ptr reader) {
    if (reinterpret_cast<j_decompress_ptr>(reader)->input_scan_number > limits::jpegScans) {
        auto* errors = static_cast<JpegErrors*>(reader->err);
        std::snprintf(errors->message.data(), errors->message.size(), "it has more than the limit of %d scans",
                      limits::jpegScans);
        std::longjmp(errors->escape, 1);
    }
}

void readJpegRows(jpeg_decompress_struct& jpeg, JpegErrors& errors, Decoding& decoding) {
    if (setjmp(errors.escape) != 0) {
        decoding.problem = errors.message.data();
        return;
    }
    jpeg_create_decompress(&jpeg);
    errors.monitor.progress_monitor = limitScans;
    jpeg.progress = &errors.monitor;
    jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(decoding.left.data()), decoding.left.size());
    jpeg_read_header(&jpeg, TRUE);
    if (jpeg.num_components == 4) {
        decoding.problem = say("it is CMYK; save it as RGB");
        return;
    }
    if (!allocateImage(decoding, jpeg.image_width, jpeg.image_height, std::ssize(decoding.left))) {
        return;
    }
    jpeg.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&jpeg);
    while (jpeg.output_scanline < jpeg.output_height) {
        JSAMPROW row = rowOf(decoding.image, static_cast<int>(jpeg.output_scanline));
        jpeg_read_scanlines(&jpeg, &row, 1);
    }
}

void decodeJpeg(Decoding& decoding) {
    JpegErrors errors{};
    jpeg_decompress_struct jpeg{};
    jpeg.err = jpeg_std_error(&errors);
    errors.error_exit = [](j_common_ptr reader) {
        auto* own = static_cast<JpegErrors*>(reader->err);
        own->format_message(reader, own->message.data());
        std::longjmp(own->escape, 1);
    };
    errors.emit_message = [](j_common_ptr reader, int /*level*/) {
        // The library would make up the missing rows.
        if (reader->err->msg_code == JWRN_JPEG_EOF || reader->err->msg_code == JWRN_HIT_MARKER) {
            reader->err->error_exit(reader);
        }
    };
    readJpegRows(jpeg, errors, decoding);
    jpeg_destroy_decompress(&jpeg);
}

/// stb_image makes up what a cut file lacks, so it is handed the bytes one request at a time.
struct StbStream {
    Bytes left;
    bool ranOut = false;

    static int read(void* user, char* target, int size) {
        auto& stream = *static_cast<StbStream*>(user);
        constexpr int readAhead = 128; // What it asks for when it does not know how much it needs.
        stream.ranOut |= stream.left.empty() || (size != readAhead && size > std::ssize(stream.left));
        std::fill_n(target, size, 0);
        const std::size_t count = stream.left.copy(target, size);
        stream.left.remove_prefix(count);
        return static_cast<int>(count);
    }
    static void skip(void* user, int count) {
        Bytes& left = static_cast<StbStream*>(user)->left;
        left.remove_prefix(std::min<std::size_t>(count, left.size()));
    }
    static int atEnd(void* user) { return static_cast<StbStream*>(user)->left.empty() ? 1 : 0; }
};

/// False when it is neither. A TGA has no mark, only a header that makes sense.
bool decodeTgaOrBmp(Decoding& decoding) {
    const Bytes bytes = decoding.left;
    glm::ivec3 size(0);
    const bool bmp = bytes.starts_with("BM");
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &size.x,
                              &size.y, &size.z) == 0 ||
        size.x <= 0 || size.y == 0) {
        decoding.problem = say("it is a damaged or compressed BMP; save it with no compression");
        return bmp;
    }
    if (!allocateImage(decoding, size.x, std::abs(std::int64_t{size.y}), std::ssize(bytes), 64)) {
        return true;
    }
    StbStream stream{bytes};
    const stbi_io_callbacks callbacks{StbStream::read, StbStream::skip, StbStream::atEnd};
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_callbacks(&callbacks, &stream, &size.x, &size.y, &size.z, 4), stbi_image_free);
    if (!pixels || stream.ranOut) {
        decoding.problem = pixels ? "the file is cut short" : stbi_failure_reason();
        return true;
    }
    std::vector<Color>& all = decoding.image.pixels;
    all.resize(static_cast<std::size_t>(size.x) * size.y);
    std::memcpy(static_cast<void*>(all.data()), pixels.get(), all.size() * sizeof(Color));
    constexpr int rightToLeft = 0x10;
    for (auto row = all.begin(); !bmp && (bytes[17] & rightToLeft) != 0 && row != all.end(); row += size.x) {
        std::reverse(row, row + size.x);
    }
    // Many programs leave the fourth byte of a pixel at zero where they mean no alpha.
    if (std::ranges::count(all, 0, &Color::a) == std::ssize(all)) {
        std::ranges::for_each(all, [](Color& pixel) { pixel.a = 255; });
    }
    return true;
}

void decodeHdr(Decoding& decoding) {
    const Bytes bytes = decoding.left;
    glm::ivec3 size(0);
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &size.x,
                              &size.y, &size.z) == 0 ||
        size.x <= 0 || size.y <= 0) {
        decoding.problem = say("it is a damaged HDR, or not RGBE in rows from the top");
        return;
    }
    if (!allocateImage(decoding, size.x, size.y, std::ssize(bytes), 16)) {
        return;
    }
    // On the zeros that it makes up for a cut file, stb_image 2.27 never ends a row. It refuses these.
    const auto read = [](void* user, char* target, int count) {
        const int found = StbStream::read(user, target, count);
        std::fill(target + found, target + count, '\xFF');
        return found > 0 ? found : count;
    };
    StbStream stream{bytes};
    const stbi_io_callbacks callbacks{read, StbStream::skip, StbStream::atEnd};
    const std::unique_ptr<float, void (*)(void*)> values(
        stbi_loadf_from_callbacks(&callbacks, &stream, &size.x, &size.y, &size.z, 3), stbi_image_free);
    if (!values || stream.ranOut) {
        decoding.problem = stream.ranOut ? "the file is cut short" : stbi_failure_reason();
        return;
    }
    Image& image = decoding.image;
    image.radiance.resize(static_cast<std::size_t>(size.x) * size.y);
    std::memcpy(image.radiance.data(), values.get(), image.radiance.size() * sizeof(image.radiance[0]));
    for (const auto& [red, green, blue] : image.radiance) {
        image.pixels.push_back({srgbFromLinear(red), srgbFromLinear(green), srgbFromLinear(blue)});
    }
}

} // namespace

Result<Image> decodeImage(Bytes bytes) {
    Decoding decoding{bytes};
    if (bytes.starts_with("\x89PNG")) {
        decodePng(decoding);
    } else if (bytes.starts_with("\xFF\xD8\xFF")) {
        decodeJpeg(decoding);
    } else if (bytes.starts_with("#?RADIANCE\n") || bytes.starts_with("#?RGBE\n")) {
        decodeHdr(decoding);
    } else if (bytes.empty() || !decodeTgaOrBmp(decoding)) {
        return fail(bytes.empty() ? "the file is empty" : "this is not a PNG, JPEG, TGA or BMP image");
    }
    if (!decoding.problem.empty()) {
        return fail(say("the image cannot be read: %1", decoding.problem));
    }
    return std::move(decoding.image);
}

} // namespace vx
