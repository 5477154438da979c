#include "app/files/file_stamp.h"

#include "app/files/platform/platform.h"

namespace vx {

FileStamp FileStamp::of(const std::filesystem::path& path) {
    const platform::Outcome<platform::FileFacts> facts = platform::factsOf(path);
    return facts ? FileStamp{true, facts->identity.second, facts->size, facts->written} : FileStamp{};
}

} // namespace vx
