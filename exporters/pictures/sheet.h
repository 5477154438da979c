#pragma once

#include "core/base/image.h"
#include "exporters/common/export.h"
#include "exporters/common/json_writer.h"

namespace vx {

/// Pictures of one size in rows, and an index beside them. `draw` makes one; `describe` adds its fields to the index,
/// and for -1 those of the whole sheet.
Result<> writeSheet(const ExportJob& job, glm::ivec2 size, int count, int columns,
                    const std::function<Result<Image>(int, const Progress&)>& draw,
                    const std::function<void(int, JsonWriter&)>& describe);

} // namespace vx
