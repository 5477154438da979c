#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/model/color_reduction.h"
#include "importers/common/image_reader.h"
#include "importers/common/import.h"
#include "importers/common/import_limits.h"

#include <cmath>
#include <set>

namespace vx {
namespace {

Result<Imported> paletteProject(std::string_view name, const std::vector<Color>& colors, const ImportOptions& options) {
    if (colors.empty()) {
        return fail("the palette has no colours");
    }
    if (colors.size() > limits::paletteFileColors) {
        return fail(say("the palette has more than the limit of %1", counted(limits::paletteFileColors, "colour")));
    }
    auto palette = namedAsset<Palette>(name.empty() ? "palette" : validUtf8(name));
    for (const Color color : colors) {
        palette.colors.push_back(paletteColorOf(color));
    }
    Imported imported;
    imported.project.settings.resolution = options.resolution;
    imported.project.add(std::move(palette));
    return imported;
}

/// Red, green and blue from 0 to 255, and alpha if asked. A name may follow.
std::optional<Color> parseChannels(std::string_view line, bool withAlpha) {
    const std::vector<std::string_view> words = wordsOf(line);
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (std::size_t index = 0; index < (withAlpha ? 4 : 3); ++index) {
        const auto value = index < words.size() ? parseNumber(words[index]) : std::nullopt;
        if (!value || *value < 0 || *value > 255 || *value != std::trunc(*value)) {
            return std::nullopt;
        }
        channels[index] = static_cast<std::uint8_t>(*value);
    }
    return std::bit_cast<Color>(channels);
}

enum class PaletteDialect : std::uint8_t { Gimp, Jasc, Hex };

class PaletteTextReader {
public:
    std::string name;
    std::vector<Color> colors;
    /// A JASC file's version, then its count.
    std::vector<double> header;
    std::optional<PaletteDialect> dialect;

    Result<> readLine(std::string_view line) {
        const std::string lower = lowerCase(line);
        if (!dialect) {
            using enum PaletteDialect;
            dialect = lower.starts_with("gimp palette") ? Gimp : (lower.starts_with("jasc-pal") ? Jasc : Hex);
            if (dialect != Hex) {
                return {};
            }
        }
        if (line.starts_with(';') || line.starts_with("//")) {
            return {};
        }
        if (dialect == PaletteDialect::Hex) {
            return readHexLine(line);
        }
        if (lower.starts_with("name:")) {
            name = trimmed(line.substr(5)).empty() ? name : trimmed(line.substr(5));
        } else if (lower.starts_with("channels:")) {
            withAlpha_ = lower.contains("rgba");
        } else if (dialect == PaletteDialect::Jasc && header.size() < 2 && parseNumber(line)) {
            header.push_back(*parseNumber(line));
        } else if (!line.starts_with('#') && !lower.starts_with("columns:")) {
            const auto color = parseChannels(line, withAlpha_);
            if (!color) {
                return fail(say("expected red, green and blue from 0 to 255, not %1", inQuotes(line)));
            }
            colors.push_back(*color);
        }
        return {};
    }

private:
    Result<> readHexLine(std::string_view line) {
        if (line == "#" || line.starts_with("# ")) {
            return {};
        }
        for (const std::string_view word : wordsOf(line, " \t,;\"")) {
            const auto color = parseHexColor(word.substr(word.starts_with("0x") ? 2 : 0));
            if (!color) {
                return fail(say("expected a colour of six hex digits, such as 4f7a3a, not %1", inQuotes(word)));
            }
            colors.push_back(*color);
        }
        return {};
    }

    bool withAlpha_ = false;
};

bool isSwatchStrip(const Image& image) {
    bool uniform = image.width % image.height == 0;
    for (int y = 0; uniform && y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            uniform = uniform && image.at(x, y) == image.at(x - x % image.height, 0);
        }
    }
    return uniform;
}

} // namespace

/// A GIMP .gpl, a JASC .pal or a list of hex colours, told apart by the first line.
Result<Imported> readPaletteText(const ImportSource& source, const ImportOptions& options,
                                 const Progress& /*progress*/) {
    std::string converted;
    VX_TRY_ASSIGN(const std::string_view text, decodeText(source.bytes, converted));
    if (text.starts_with("RIFF") || text.contains('\0')) {
        return fail("this is a binary palette; only GIMP, JASC and hex palettes, which are text, can be read");
    }
    PaletteTextReader reader;
    reader.name = source.name;
    int number = 0;
    for (const std::string_view line : linesOf(text)) {
        ++number;
        if (const Result<> read = line.empty() ? Result<>() : reader.readLine(line); !read) {
            return fail(read.error().cause, say("line %1", number));
        }
    }
    VX_TRY_ASSIGN(Imported imported, paletteProject(reader.name, reader.colors, options));
    if (reader.header.size() == 2 && reader.header[1] != static_cast<double>(reader.colors.size())) {
        imported.warnings.push_back(say("the header counts %1 colours, but the file has %2",
                                        numberText(reader.header[1]), reader.colors.size()));
    }
    return imported;
}

/// A strip of square swatches, as MagicaVoxel and Lospec save them. Of any other picture, each colour once.
Result<Imported> readPaletteImage(const ImportSource& source, const ImportOptions& options,
                                  const Progress& /*progress*/) {
    VX_TRY_ASSIGN(const Image image, decodeImage(source.bytes));
    std::vector<Color> colors;
    if (isSwatchStrip(image)) {
        for (int x = 0; x < image.width; x += image.height) {
            colors.push_back(image.at(x, 0));
        }
    } else {
        std::set<Color> seen;
        std::ranges::copy_if(image.pixels, std::back_inserter(colors), [&](Color color) {
            return seen.size() <= limits::paletteFileColors && color.a != 0 && seen.insert(color).second;
        });
    }
    std::erase_if(colors, [](Color color) { return color.a == 0; });
    return paletteProject(source.name, colors, options);
}

ImportFormat gimpImport() {
    return {.id = "gpl",
            .title = "GIMP palette",
            .extensions = {"gpl"},
            .kind = ImportKind::Palette,
            .read = readPaletteText,
            .recognises = [](Bytes bytes) { return bytes.starts_with("GIMP Palette"); }};
}

ImportFormat jascImport() {
    return {.id = "pal",
            .title = "JASC palette",
            .extensions = {"pal"},
            .kind = ImportKind::Palette,
            .read = readPaletteText,
            .recognises = [](Bytes bytes) { return bytes.starts_with("JASC-PAL"); }};
}

ImportFormat hexImport() {
    return {.id = "hex",
            .title = "Hex palette",
            .extensions = {"hex"},
            .kind = ImportKind::Palette,
            .read = readPaletteText};
}

ImportFormat stripImport() {
    return {.id = "palette",
            .title = "Palette strip",
            .extensions = {imageExtensions.begin(), imageExtensions.end()},
            .kind = ImportKind::Palette,
            .read = readPaletteImage};
}

} // namespace vx
