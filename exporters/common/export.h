#pragma once

#include "core/base/progress.h"
#include "core/mesh/export_mesh.h"
#include "core/mesh/loose_mesh.h"
#include "exporters/common/output.h"

namespace vx {

/// The groups of ExportOptions, as bits: a format names those that it reads.
enum ExportOptionGroup : std::uint8_t {
    ExportBake = 1,
    /// `mesh`, `layout` and `scale`.
    ExportMesh = 2,
    /// `width` and `height`.
    ExportPictureSize = 4,
    ExportDirections = 8,
    /// No option: the format stores each cell, so limits::storedCells applies.
    ExportEachCell = 16,
};

struct ExportOptions {
    /// The id of an ExportFormat. Empty chooses by the file's extension.
    std::string format;
    /// Merges a level's instances into its grid first.
    bool bake = false;
    MeshOptions mesh;
    /// Its collision and pick meshes go beside the main file, as NAME.collision.EXT and NAME.pick.EXT.
    MeshLayout layout;
    /// Multiplies mesh coordinates.
    double scale = 1;
    /// Of a thumbnail, or of one picture of a sheet.
    int width = 256;
    int height = 256;
    /// Views in a sprite sheet: 4 or 8.
    int directions = 8;
    /// Replaces Settings::blendDensity.
    std::optional<int> blendDensity;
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
    MeshHelper meshHelper;
};

} // namespace vx
