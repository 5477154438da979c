#pragma once

#include <cstdint>
#include <filesystem>

namespace vx {

/// Differs whenever a file was written, replaced or removed.
struct FileStamp {
    bool exists = false;
    std::uint64_t number = 0;
    std::uint64_t size = 0;
    std::int64_t written = 0;

    static FileStamp of(const std::filesystem::path& path);
    bool operator==(const FileStamp&) const = default;
};

} // namespace vx
