#include "core/base/limits.h"
#include "core/base/text.h"
#include "exporters/common/export.h"
#include "exporters/common/png_writer.h"

namespace vx {
namespace {

/// These formats hold nothing else.
Result<std::vector<Color>> plainColors(const ExportJob& job) {
    const Palette& palette = *job.project.palettes.find(job.asset);
    std::vector<Color> colors;
    bool plain = true;
    for (const PaletteColor& swatch : palette.colors) {
        colors.push_back(swatch.color);
        plain = plain && swatch == PaletteColor{.color = swatch.color, .unknown = swatch.unknown};
    }
    if (colors.empty()) {
        return fail(say("the palette %1 is empty", inQuotes(palette.name)));
    }
    if (!plain) {
        job.warnings.emplace_back(
            say("a palette file holds plain colours, so routes, materials and finishes are left out"));
    }
    return colors;
}

std::string channelsText(Color color) {
    return std::to_string(color.r) + ' ' + std::to_string(color.g) + ' ' + std::to_string(color.b);
}

Result<> writeStrip(const ExportJob& job, std::vector<Color> colors) {
    if (colors.size() > limits::imageSide) {
        return fail(say("the palette has more than the %1 that fit a picture", counted(limits::imageSide, "colour")));
    }
    Image image(static_cast<int>(colors.size()), 1);
    image.pixels = std::move(colors);
    return writePngFile(job.output, job.name, image);
}

} // namespace

Result<> exportGimpPalette(const ExportJob& job) {
    VX_TRY_ASSIGN(const std::vector<Color> colors, plainColors(job));
    std::string name = job.project.findAsset(job.asset)->name;
    std::ranges::replace_if(name, [](char letter) { return (letter & 0xE0) == 0; }, ' ');
    std::string text = "GIMP Palette\nName: " + name + "\nColumns: 8\n#\n";
    for (const Color color : colors) {
        text += channelsText(color) + '\t' + hexColor(color).substr(1) + '\n';
    }
    return job.output.writeFile(job.name, text);
}

Result<> exportJascPalette(const ExportJob& job) {
    VX_TRY_ASSIGN(const std::vector<Color> colors, plainColors(job));
    std::string text = "JASC-PAL\r\n0100\r\n" + std::to_string(colors.size()) + "\r\n";
    for (const Color color : colors) {
        text += channelsText(color) + "\r\n";
    }
    return job.output.writeFile(job.name, text);
}

Result<> exportHexPalette(const ExportJob& job) {
    VX_TRY_ASSIGN(const std::vector<Color> colors, plainColors(job));
    std::string text;
    for (const Color color : colors) {
        text += hexColor(color).substr(1) + '\n';
    }
    return job.output.writeFile(job.name, text);
}

/// A pixel for each colour, as Lospec has them.
Result<> exportPaletteStrip(const ExportJob& job) {
    VX_TRY_ASSIGN(std::vector<Color> colors, plainColors(job));
    return writeStrip(job, std::move(colors));
}

/// 256 x 1 pixels, of which MagicaVoxel uses 255.
Result<> exportMagicaPalette(const ExportJob& job) {
    VX_TRY_ASSIGN(std::vector<Color> colors, plainColors(job));
    if (colors.size() > 255) {
        job.warnings.push_back(say("MagicaVoxel has 255 colours, so the last %1 are left out", colors.size() - 255));
        colors.resize(255);
    }
    colors.resize(256, {0, 0, 0, 0});
    return writeStrip(job, std::move(colors));
}

ExportFormat gimpExport() {
    return {"gpl", "GIMP palette", "gpl", ExportSubject::Palette, 0, exportGimpPalette};
}

ExportFormat jascExport() {
    return {"pal", "JASC palette", "pal", ExportSubject::Palette, 0, exportJascPalette};
}

ExportFormat hexExport() {
    return {"hex", "Hex palette", "hex", ExportSubject::Palette, 0, exportHexPalette};
}

ExportFormat stripExport() {
    return {"palette", "Palette strip", "png", ExportSubject::Palette, 0, exportPaletteStrip};
}

ExportFormat magicaExport() {
    return {"magica", "MagicaVoxel palette", "png", ExportSubject::Palette, 0, exportMagicaPalette};
}

} // namespace vx
