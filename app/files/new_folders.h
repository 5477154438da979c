#pragma once

#include <filesystem>
#include <ranges>
#include <vector>

namespace vx {

/// Makes a folder and those above it, and adds each that was missing to `made`.
inline std::error_code makeFolders(const std::filesystem::path& folder, std::vector<std::filesystem::path>& made) {
    std::error_code problem;
    if (folder.has_relative_path() && !std::filesystem::exists(folder, problem)) {
        problem = makeFolders(folder.parent_path(), made);
        if (!problem && std::filesystem::create_directory(folder, problem)) {
            made.push_back(folder);
        }
    }
    return problem;
}

/// The last first.
inline void removeEmptyFolders(const std::vector<std::filesystem::path>& folders) {
    for (const std::filesystem::path& folder : std::views::reverse(folders)) {
        std::error_code ignored;
        std::filesystem::remove(folder, ignored);
    }
}

} // namespace vx
