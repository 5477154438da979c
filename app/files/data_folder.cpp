#include "app/files/data_folder.h"

#include "app/files/platform/platform.h"
#include "app/files/read_file.h"
#include "app/files/utf8_path.h"

#include <sha2.h>

namespace vx {

std::filesystem::path dataFolder(std::string_view name) {
    const std::filesystem::path user = platform::userDataFolder();
    return user.empty() ? user : user / "voxchisel" / "voxchisel" / name;
}

std::string keyOfPath(const std::filesystem::path& path) {
    const std::string real = toUtf8(realPath(path));
    std::array<char, SHA256_DIGEST_STRING_LENGTH> digits{};
    SHA256Data(reinterpret_cast<const std::uint8_t*>(real.data()), real.size(), digits.data());
    return {digits.data(), 24};
}

} // namespace vx
