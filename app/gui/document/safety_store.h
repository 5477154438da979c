#pragma once

#include "app/files/platform/platform.h"
#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/model/project.h"

#include <QString>

// What the editor keeps in its own data folder so that no work is lost. Any thread may call these.

namespace vx {

/// dataFolder(), made if need be.
QString safetyFolder(const QString& name);

/// A window's hold on something, which lasts while the window does. Where the folder cannot be written, nothing is held
/// and nothing is in the way.
class Claim {
public:
    explicit Claim(const QString& lockFile);

    bool isHeldElsewhere() const { return !lock_ && lock_.error() == std::errc::device_or_resource_busy; }
    bool isHeld() const { return lock_.has_value(); }

private:
    platform::Outcome<platform::Lock> lock_;
};

/// Removes the half-written files that a killed Voxchisel left in a file's folder.
void removeLeftoversBeside(const QString& path);

/// Reads a copy as if it lay at `path`, from where its images are counted.
Result<Project> readEarlierVersion(const std::filesystem::path& copy, const QString& path, const Progress& progress);

} // namespace vx
