#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "model/project.h"

#include <QFileInfo>

// What the editor keeps in its own data folder so that no work is lost. Any thread may call these.

namespace vx {

/// A folder below the editor's data folder, made if need be.
QString safetyFolder(const QString& name);
/// A file name that stands for a path, the same through any symbolic link.
QString keyOfPath(const QString& path);

/// Removes the half-written files that a killed Voxchisel left in a file's folder.
void removeLeftoversBeside(const QString& path);

/// Copies a file that is about to be replaced, and forgets the oldest copies. A save goes on even if this fails.
void keepEarlierVersion(const QString& path);
/// Newest first. Each copy's time of change is that of the version.
QFileInfoList earlierVersionsOf(const QString& path);
/// Reads a copy as if it lay at `path`, from where its images are counted.
Result<Project> readEarlierVersion(const QString& copy, const QString& path, const Progress& progress);

} // namespace vx
