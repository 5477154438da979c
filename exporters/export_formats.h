#pragma once

#include "exporters/common/export.h"

#include <span>

namespace vx {

/// Everything that can be written. The command line and the editor's dialogs both come from this table.
std::span<const ExportFormat> exportFormats();

/// The format with this id or, for an empty id, the first with the extension of `path`. Null when there is none.
const ExportFormat* findExportFormat(std::string_view path, std::string_view id = {});

} // namespace vx
