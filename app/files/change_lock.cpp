#include "app/files/change_lock.h"

#include "app/files/new_folders.h"
#include "app/files/read_file.h"
#include "app/files/utf8_path.h"
#include "core/base/hash.h"
#include "core/base/text.h"

#include <thread>

namespace vx {

Result<ChangeLock> ChangeLock::waitFor(const std::filesystem::path& file, const Progress& progress,
                                       const std::function<void()>& onWait) {
    const std::filesystem::path real = realPath(file);
    const std::string name = ".voxchisel-" + hexText(hashValues<char>(lowerCase(toUtf8(real.filename())))) + ".lock";
    ChangeLock held;
    for (int misses = 0, waits = 0; !progress.cancelled();) {
        platform::Outcome<platform::Lock> lock = platform::Lock::take(real.parent_path() / name);
        if (lock) {
            held.lock_.emplace(*std::move(lock));
            return held;
        }
        if (lock.error() == std::errc::device_or_resource_busy) {
            if (waits++ == 0 && onWait) {
                onWait();
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        } else if (lock.error() != std::errc::no_such_file_or_directory || ++misses > 3 ||
                   makeFolders(real.parent_path(), held.newFolders_)) {
            return held;
        }
    }
    return failCancelled();
}

ChangeLock::~ChangeLock() {
    lock_.reset();
    removeEmptyFolders(newFolders_);
}

} // namespace vx
