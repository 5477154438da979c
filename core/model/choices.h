#pragma once

#include "core/base/color.h"
#include "core/base/fields.h"
#include "core/model/parameter.h"
#include "core/voxel/asset_id.h"

#include <array>

// What a project remembers of how models came in and how it goes out.

namespace vx {

/// Which point of a model becomes its origin. Keep leaves it where it is.
enum class PivotChoice : std::uint8_t { Keep, BottomCenter, Center, Corner };
enum class UpAxis : std::uint8_t { Y, Z, X };

struct MappedColor {
    /// As the file has it.
    Color from;
    Color to;
    /// The name of a physical material; empty for none.
    std::string material;
    Fields unknown;

    bool operator==(const MappedColor&) const = default;
};

/// From the colours of a file to those of a project. It goes by names and values, so that it suits any project.
struct ColorMapping {
    /// The palette that receives the colours. Empty for a new one, named after the file.
    std::string palette;
    /// A colour that is not listed becomes the nearest one of the palette, instead of being kept.
    bool nearest = false;
    std::vector<MappedColor> colors;

    bool operator==(const ColorMapping&) const = default;
};

enum class ImportMode : std::uint8_t {
    /// An object for each model, placed as in the file.
    Objects,
    /// One shape, scaled down if it is larger than a block.
    Shape,
    /// A definition for each block of the model, and an object that puts them together.
    Definitions,
    /// One object with a whole block for each voxel.
    Blocks,
    /// One object that has all the parts where the file places them.
    Merged,
};

struct ImportChoices {
    ImportMode mode = ImportMode::Objects;
    PivotChoice pivot = PivotChoice::BottomCenter;
    /// The axis of the model, as it opens, that should point up.
    UpAxis up = UpAxis::Y;
    std::array<bool, 3> mirror{};
    ColorMapping mapping;

    bool operator==(const ImportChoices&) const = default;
};

/// Where an object was imported from.
struct ObjectSource {
    /// Absolute, in UTF-8, with "/"; files store it relative to themselves.
    std::string path;
    /// The model's name in that file. Empty when the object holds the whole file.
    std::string part;
    /// A hash of the file's bytes at the last import.
    std::string digest;
    ImportChoices choices;
    /// fingerprintOf() the model in that file, and of the object as the import left it. Empty where they are unknown.
    std::string modelFingerprint;
    std::string objectFingerprint;
    /// The other files that the import read, such as a mesh's textures. Like `path`.
    std::vector<std::string> companions;
    Fields unknown;

    bool operator==(const ObjectSource&) const = default;
};

/// How a mesh is arranged for an engine.
struct MeshLayout {
    PivotChoice pivot = PivotChoice::Keep;
    UpAxis up = UpAxis::Y;
    /// The side, in blocks, of the pieces that the grid is split into. 0 keeps it whole.
    int chunkSize = 0;
    /// Opaque, cut-out and transparent faces go into groups of their own.
    bool alphaGroups = false;
    /// Also a mesh of the solid cells.
    bool collision = false;
    /// Also a mesh with a box around each block that is not solid.
    bool pickBoxes = false;

    bool operator==(const MeshLayout&) const = default;
};

enum class MeshMode : std::uint8_t {
    /// Fewest triangles: faces merge across colours, and the colours go into a texture.
    Compact,
    /// Faces merge within one colour and point into a small palette image.
    Palette,
};

struct MeshOptions {
    MeshMode mode = MeshMode::Compact;
    /// No T-junctions: every edge has a twin.
    bool watertight = false;
    /// Off for formats in which quads cannot share vertices, where finding equal positions would be wasted.
    bool weldQuads = true;

    bool operator==(const MeshOptions&) const = default;
};

struct ExportOptions {
    /// The id of an ExportFormat. Empty chooses by the file's extension.
    std::string format;
    /// Merges the instances into the grid first.
    bool bake = false;
    MeshOptions mesh;
    /// Its collision and pick meshes go beside the main file, as NAME.collision.EXT and NAME.pick.EXT.
    MeshLayout layout;
    /// Multiplies mesh coordinates.
    double scale = 1;
    /// Of a thumbnail, or of one picture of a sheet.
    int width = 256;
    int height = 256;
    /// Replaces Settings::blendDensity.
    std::optional<int> blendDensity;
    /// One of the asset's animations. Empty for the rest pose, or in a format that holds motion, for all of them.
    std::string animation;
    /// The moment of it, in seconds, at which to stand still.
    std::optional<double> time;
    /// For the format's own options.
    Arguments arguments;

    bool operator==(const ExportOptions&) const = default;
};

struct ExportChoices {
    /// Absolute, like ObjectSource::path. Empty until the first export.
    std::string folder;
    /// The asset to export. None for every level.
    AssetId only = AssetId::None;
    /// Extensions, without the dot.
    std::vector<std::string> formats{"json", "obj", "png"};
    /// Files keep those that the export dialog offers.
    ExportOptions options;
    Fields unknown;

    bool operator==(const ExportChoices&) const = default;
};

} // namespace vx
