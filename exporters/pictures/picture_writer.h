#pragma once

#include "exporters/common/export.h"

namespace vx {

/// The framed three-quarter view.
Result<> exportThumbnail(const ExportJob& job);

// Each of these also writes NAME.index.json, which says where each picture lies.

/// A thumbnail of every level, object, definition and shape, or of the job's asset and those that it uses.
Result<> exportContactSheet(const ExportJob& job);
/// One asset from 4 or 8 directions, in a row, at one scale and around one point.
Result<> exportSpriteSheet(const ExportJob& job);

} // namespace vx
