#pragma once

#include "exporters/export_formats.h"
#include "importers/import_formats.h"

#include <QWidget>

// These return at once, and call back only if the user goes ahead.

namespace vx {

class EditorSession;

/// Asks for the options of the formats that the file may be in. Where there are none, it calls back at once.
void askForImportOptions(QWidget* window, const QString& path, const std::function<void(const ImportOptions&)>& chosen);

/// Likewise for those of a format's own options that apply to the asset, and with `pictureSize` for the size of a
/// sheet's pictures. For a build it also offers the names of the blocks.
void askForExportOptions(QWidget* window, EditorSession& session, AssetId asset, const ExportFormat& format,
                         bool pictureSize, const std::function<void(const ExportOptions&)>& chosen);

} // namespace vx
