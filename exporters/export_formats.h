#pragma once

#include "exporters/common/export.h"

#include <span>

namespace vx {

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
    unsigned options = 0;
    Result<> (*write)(const ExportJob&) = nullptr;
};

/// Everything that can be written. The command line and the editor's dialogs both come from this table.
std::span<const ExportFormat> exportFormats();

/// The format with this id or, for an empty id, the first with the extension of `path`. Null when there is none.
const ExportFormat* findExportFormat(std::string_view path, std::string_view id = {});

} // namespace vx
