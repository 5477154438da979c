#include "app/files/utf8_path.h"

namespace vx {

std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    // GCC's library leaves one of the two slashes of "//server/share".
    const bool lostSlash = std::filesystem::path::preferred_separator == '\\' && !text.starts_with(u8"//") &&
                           path.native().find_first_not_of({'/', '\\'}) == 2;
    return std::string(lostSlash ? "/" : "").append(text.begin(), text.end());
}

std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

} // namespace vx
