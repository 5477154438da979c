#pragma once

#include "app/files/output_ledger.h"
#include "exporters/common/export.h"

#include <QString>

namespace vx {

class EditorSession;
class MainWindow;
class ProjectFile;

/// Writes one file on another thread, and tells the user how it went.
void startExport(MainWindow& window, const ProjectFile& file, const QString& path, AssetId asset,
                 const ExportOptions& options);

/// Says `success` and lists the warnings, or says why nothing was exported. True if anything was.
bool tellOfExport(EditorSession& session, const Result<ExportReport>& report, const QString& success);

/// In Animate, pictures that move show the clip that is open.
ExportOptions withOpenClip(const EditorSession& session, ExportOptions options);

} // namespace vx
