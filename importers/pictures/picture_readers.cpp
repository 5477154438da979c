#include "core/base/path_text.h"
#include "core/base/refusal.h"
#include "importers/common/image_reader.h"
#include "importers/common/import.h"
#include "importers/common/import_limits.h"
#include "importers/common/model_builder.h"

namespace vx {
namespace {

constexpr Parameter depthOption{.id = "depth",
                                .type = Parameter::Type::Whole,
                                .title = "Depth",
                                .help = "Cells that a sprite is extruded to.",
                                .standard = {1},
                                .low = 1,
                                .high = limits::spriteDepth,
                                .unit = "cells"};
constexpr Parameter layersOption{.id = "layers",
                                 .type = Parameter::Type::Whole,
                                 .title = "Layers",
                                 .help =
                                     "How many the strip holds. Automatic reads numbered files, or a strip of squares.",
                                 .low = 1,
                                 .high = limits::modelSide,
                                 .none = "Automatic",
                                 .flagHelp = "With --from layers: the picture is a strip of N layers."};

/// A run of files such as "tower_007.png", of which the user picked any one.
class NumberedFiles {
public:
    explicit NumberedFiles(const ImportSource& source) : source_(source), stem_(stemOf(source.path)) {
        const std::size_t start = stem_.find_last_not_of("0123456789") + 1;
        const std::string digits = stem_.substr(start);
        number_ = digits.empty() || digits.size() > 6 ? -1 : std::stoi(digits);
        width_ = digits.size();
        ending_ = fileNameOf(source.path).substr(stem_.size());
        stem_.erase(number_ < 0 ? stem_.size() : start);
    }

    std::string name() const { return stem_.substr(0, stem_.find_last_not_of("_-. ") + 1); }

    /// With their names. Empty when the file has no numbered neighbour.
    std::vector<std::pair<std::string, std::string>> readAll() const {
        std::vector<std::pair<std::string, std::string>> files;
        for (const int step : {-1, 1}) {
            for (int number = number_ + (step < 0 ? 0 : 1); number_ >= 0 && number >= 0; number += step) {
                auto file = read(number);
                if (!file || files.size() > limits::modelSide) {
                    break;
                }
                files.push_back(*std::move(file));
            }
            if (step < 0) {
                std::ranges::reverse(files);
            }
        }
        files.resize(files.size() > 1 ? files.size() : 0);
        return files;
    }

private:
    /// With leading zeros or without.
    std::optional<std::pair<std::string, std::string>> read(int number) const {
        const std::string digits = std::to_string(number);
        for (const std::size_t zeros : {width_ - std::min(width_, digits.size()), std::size_t{0}}) {
            const std::string file = std::string(stem_).append(zeros, '0').append(digits).append(ending_);
            if (Result<std::string> bytes = source_.readFile(folderOf(source_.path) + '/' + file)) {
                return std::pair(file, *std::move(bytes));
            }
        }
        return std::nullopt;
    }

    const ImportSource& source_;
    std::string stem_;
    std::string ending_;
    int number_ = -1;
    std::size_t width_ = 0;
};

void drawLayer(ModelBuilder& model, const Image& image, const PixelRect& rect, int y, const Progress& progress) {
    for (int z = 0; z < rect.height && !progress.cancelled(); ++z) {
        progress.report(static_cast<double>(z) / rect.height);
        for (int x = 0; x < rect.width; ++x) {
            if (const Color color = image.at(rect.x + x, rect.y + z); color.a != 0) {
                model.set({x, y, z}, model.valueOf(color));
            }
        }
    }
    if ((y + 1) % model.resolution() == 0) {
        model.closeBlocks();
    }
}

Result<glm::ivec3> drawStrip(ModelBuilder& model, const Image& image, int layers, const Progress& progress) {
    const bool sideBySide = image.width > image.height;
    const int length = std::max(image.width, image.height);
    const int breadth = std::min(image.width, image.height);
    if (length % (layers > 0 ? layers : breadth) != 0) {
        return fail(say("the picture is %1x%2%3", image.width, image.height,
                        layers > 0 ? say(", which does not divide into %1", counted(layers, "layer"))
                                   : say(", which is not a strip of squares; say how many layers it has")));
    }
    const int step = layers > 0 ? length / layers : breadth;
    const glm::ivec3 size(sideBySide ? step : breadth, length / step, sideBySide ? breadth : step);
    for (int y = 0; y < size.y; ++y) {
        drawLayer(model, image, {sideBySide ? y * step : 0, sideBySide ? 0 : y * step, size.x, size.z}, y,
                  progress.part(1.0 * y / size.y, (y + 1.0) / size.y));
    }
    return size;
}

} // namespace

/// A picture that stands upright, facing +z, and is extruded to a depth. Clear pixels are empty.
Result<Imported> readSprite(const ImportSource& source, const ImportOptions& options, const Progress& progress) {
    const int depth = options.arguments.whole(depthOption);
    VX_TRY_ASSIGN(const Image image, decodeImage(source.bytes));
    return unlessRefused([&]() -> Result<Imported> {
        ModelBuilder model(source, options);
        model.expectCells(depth * std::ranges::count_if(image.pixels, [](Color pixel) { return pixel.a != 0; }));
        for (int row = 0; row < image.height && !progress.cancelled(); ++row) {
            const int y = image.height - 1 - row;
            for (int x = 0; x < image.width; ++x) {
                for (int z = 0; z < depth && image.at(x, row).a != 0; ++z) {
                    model.set({x, y, z}, model.valueOf(image.at(x, row)));
                }
            }
            if (y % model.resolution() == 0) {
                model.closeBlocks();
                progress.report(static_cast<double>(row) / image.height);
            }
        }
        model.placeDrawing("", {{}, {image.width, image.height, depth}});
        return progress.cancelled() ? Result<Imported>(failCancelled()) : model.finish();
    });
}

/// Layers from the bottom up, each seen from above with -z at its top: numbered files, or a strip in one picture.
Result<Imported> readLayers(const ImportSource& source, const ImportOptions& options, const Progress& progress) {
    return unlessRefused([&]() -> Result<Imported> {
        const NumberedFiles numbered(source);
        const auto files =
            options.arguments.whole(layersOption) == 0 ? numbered.readAll() : decltype(numbered.readAll()){};
        ModelBuilder model({.name = files.empty() ? source.name : numbered.name()}, options);
        glm::ivec3 size(0, files.size(), 0);
        if (files.empty()) {
            VX_TRY_ASSIGN(const Image image, decodeImage(source.bytes));
            VX_TRY_ASSIGN(size, drawStrip(model, image, options.arguments.whole(layersOption), progress));
        }
        for (int y = 0; y < std::ssize(files) && !progress.cancelled(); ++y) {
            const Result<Image> image = decodeImage(files[y].second);
            if (!image || (y > 0 && (image->width != size.x || image->height != size.z))) {
                return fail(image ? "its size differs from the first layer's" : image.error().cause, files[y].first);
            }
            size = {image->width, size.y, image->height};
            drawLayer(model, *image, {0, 0, size.x, size.z}, y, progress.part(1.0 * y / size.y, (y + 1.0) / size.y));
        }
        model.placeDrawing("", {{}, size});
        return progress.cancelled() ? Result<Imported>(failCancelled()) : model.finish();
    });
}

ImportFormat spriteImport() {
    return {.id = "sprite",
            .title = "Sprite to extrude",
            .extensions = {imageExtensions.begin(), imageExtensions.end()},
            .read = readSprite,
            .options = {&depthOption}};
}

ImportFormat layersImport() {
    return {.id = "layers",
            .title = "Stack of layer pictures",
            .extensions = {imageExtensions.begin(), imageExtensions.end()},
            .read = readLayers,
            .options = {&layersOption}};
}

} // namespace vx
