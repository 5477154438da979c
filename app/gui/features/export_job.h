#pragma once

#include "export.h"

#include <QString>

namespace vx {

class MainWindow;

/// Writes one file on another thread, and tells the user how it went.
void startExport(MainWindow& window, const QString& path, AssetId asset, const ExportOptions& options);

} // namespace vx
