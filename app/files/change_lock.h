#pragma once

#include "app/files/platform/platform.h"
#include "core/base/progress.h"
#include "core/base/result.h"

namespace vx {

/// Lets one program at a time read, change and write a file. A hidden file lies beside that one meanwhile.
class ChangeLock {
public:
    /// Fails only when it is cancelled: where no lock can be made, nothing can be written either, or there are none.
    /// `onWait` is called once if another has the lock.
    static Result<ChangeLock> waitFor(const std::filesystem::path& file, const Progress& progress,
                                      const std::function<void()>& onWait = {});

    ChangeLock(ChangeLock&&) noexcept = default;
    ~ChangeLock();

private:
    ChangeLock() = default;

    std::optional<platform::Lock> lock_;
    /// Made for the lock's file. They go with it, unless they hold something by then.
    std::vector<std::filesystem::path> newFolders_;
};

} // namespace vx
