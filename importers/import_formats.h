#pragma once

#include "importers/common/import.h"

#include <span>

namespace vx {

/// Everything that can be opened. The command line and the editor's dialogs both come from this table.
std::span<const ImportFormat> importFormats();

/// The format with this id or, for an empty id, the first with the extension of `path`. Null when there is none.
const ImportFormat* findImportFormat(std::string_view path, std::string_view id = {});

/// The same, unless the content is another format's and not that one's. An id is never overruled.
const ImportFormat* recogniseImportFormat(std::string_view path, Bytes bytes, std::string_view id = {});

} // namespace vx
