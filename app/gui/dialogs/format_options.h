#pragma once

#include "exporters/export_formats.h"
#include "importers/import_formats.h"

#include <QWidget>

// These return at once, and call back only if the user goes ahead.

namespace vx {

/// Asks how a mesh or a picture becomes voxels. For other files it calls back at once.
void askForImportOptions(QWidget* window, const QString& path, const std::function<void(const ImportOptions&)>& chosen);

/// Asks for the size of a sheet's pictures, and for its directions if it has any.
void askForSheetOptions(QWidget* window, const ExportFormat& format,
                        const std::function<void(const ExportOptions&)>& chosen);

} // namespace vx
