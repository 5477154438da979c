#pragma once

#include "importers/common/import.h"

#include <span>

namespace vx {

enum class ImportKind : std::uint8_t {
    /// A whole project. Only a .vxp should be saved over.
    Project,
    /// Becomes objects, a palette, and one level named after the file.
    Model,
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
    /// Bits of ImportOptionGroup.
    unsigned options = 0;
    Result<Imported> (*read)(const ImportSource&, const ImportOptions&, const Progress&) = nullptr;
};

/// Everything that can be opened. The command line and the editor's dialogs both come from this table.
std::span<const ImportFormat> importFormats();

/// The format with this id or, for an empty id, the first with the extension of `path`. Null when there is none.
const ImportFormat* findImportFormat(std::string_view path, std::string_view id = {});

} // namespace vx
