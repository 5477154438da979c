#pragma once

#include "core/base/progress.h"
#include "core/games/block_state.h"
#include "core/mesh/export_mesh.h"
#include "exporters/common/output.h"

namespace vx {

/// The options that formats share, as bits: each names those that it reads.
enum ExportOptionGroup : std::uint8_t {
    ExportBake = 1,
    /// `mesh`, `layout` and `scale`.
    ExportMesh = 2,
    /// `width` and `height`.
    ExportPictureSize = 4,
    /// No option: the format stores each cell, so limits::storedCells applies.
    ExportEachCell = 8,
    /// `animation` with no `time`: the format holds the motion, not one pose.
    ExportMotion = 16,
    /// No options: it names its blocks as that game does. See BlockNamer.
    ExportMinecraftNames = 32,
    ExportLuantiNames = 64,
    /// No option: it holds a single block.
    ExportOneBlock = 128,
};

/// One call of an exporter.
struct ExportJob {
    const Project& project;
    /// A level, object, definition or shape; a palette for the palette formats.
    AssetId asset;
    /// The main file's name in `output`. Other files go beside it.
    std::string name;
    /// Where `output` puts its files: absolute, in UTF-8 with "/".
    std::string folder;
    const ExportOptions& options;
    Output& output;
    std::vector<std::string>& warnings;
    Progress progress;
    /// The bytes of an image in the project's own folder, by its absolute path. Nullopt for any other, which may be
    /// private: only its pixels in use may be exported.
    std::function<std::optional<std::string>(const std::string& path)> readOwnImage;
    /// The file that the project came from; empty if there is none.
    std::string source;

    /// Both must outlive the result.
    ExportJob with(const Project& other, const ExportOptions& chosen) const {
        return {other, asset, name, folder, chosen, output, warnings, progress, readOwnImage, source};
    }
};

/// What a format writes out.
enum class ExportSubject : std::uint8_t {
    /// One level, object, definition or shape.
    Scene,
    Palette,
    /// Every asset.
    Project,
};

struct ExportFormat {
    /// What ExportOptions::format and the command line call it.
    std::string_view id;
    /// For people, such as "Wavefront OBJ mesh".
    std::string_view title;
    /// In lower case, without the dot. Where formats share one, the first in the table is the default.
    std::string_view extension;
    ExportSubject subject = ExportSubject::Scene;
    /// Bits of ExportOptionGroup.
    unsigned shared = 0;
    Result<> (*write)(const ExportJob&) = nullptr;
    /// What it reads from ExportOptions::arguments.
    Parameters options;

    /// The game whose names its blocks get, if any.
    std::optional<Game> game() const {
        return (shared & (ExportMinecraftNames | ExportLuantiNames)) == 0
                   ? std::nullopt
                   : std::optional((shared & ExportLuantiNames) != 0 ? Game::Luanti : Game::Minecraft);
    }
};

} // namespace vx
