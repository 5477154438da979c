#include "app/files/file_stamp.h"

#include "app/files/platform/platform.h"

namespace vx {

FileStamp FileStamp::of(const std::filesystem::path& path) {
    const platform::Outcome<platform::FileFacts> facts = platform::factsOf(path);
    std::error_code ignored;
    return facts ? FileStamp{true, facts->identity.second, facts->size, std::filesystem::last_write_time(path, ignored)}
                 : FileStamp{};
}

} // namespace vx
