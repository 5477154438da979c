#pragma once

#include "core/base/bytes.h"
#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/model/parameter.h"
#include "core/model/project.h"

#include <functional>

namespace vx {

struct ImportOptions {
    /// The id of an ImportFormat. Empty chooses by the file's extension.
    std::string format;
    /// Cells along a block's side in the project that a model becomes.
    int resolution = 16;
    /// For the format's own options.
    Arguments arguments;
};

/// Runs the helper program with two arguments and this input, and returns its output: see mesh/helper_messages.h.
using MeshHelper =
    std::function<Result<std::string>(const std::string& verb, const std::string& what, std::string_view input)>;

/// One file to import, and the way to the files beside it.
struct ImportSource {
    Bytes bytes;
    /// The file's name without its extension, which names what has no name of its own.
    std::string name;
    /// Absolute, in UTF-8 with "/". The paths in the file are relative to its folder.
    std::string path;
    /// Reads another file by its absolute path, such as a mesh's texture.
    std::function<Result<std::string>(const std::string& path)> readFile;
    MeshHelper meshHelper;
    std::function<bool(const std::string& path)> isFolder;
};

struct Imported {
    Project project;
    std::vector<std::string> warnings;
};

enum class ImportKind : std::uint8_t {
    /// A whole project. Only a .vxp should be saved over.
    Project,
    /// Becomes objects, a palette, and one level named after the file.
    Model,
    /// Becomes definitions, and one level named after the file. It joins a project as it is.
    Blocks,
    /// Becomes one palette.
    Palette,
};

struct ImportFormat {
    /// What ImportOptions::format and the command line call it.
    std::string_view id;
    /// For people, such as "MagicaVoxel model".
    std::string_view title;
    /// In lower case, without the dot. Where formats share one, the first in the table is the default.
    std::vector<std::string_view> extensions;
    ImportKind kind = ImportKind::Model;
    Result<Imported> (*read)(const ImportSource&, const ImportOptions&, const Progress&) = nullptr;
    /// Whether a file starts as only this format does. Null where it has no such mark.
    bool (*recognises)(Bytes) = nullptr;
    /// What it reads from ImportOptions::arguments.
    Parameters options;
};

} // namespace vx
