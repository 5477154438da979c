#pragma once

#include "app/files/platform/platform.h"
#include "app/files/read_file.h"
#include "core/model/project.h"

#include <set>

namespace vx {

/// The files that work comes from. Nothing but saving a project may replace or remove one, under whatever name.
/// Any thread may use it.
class ProtectedFiles {
public:
    ProtectedFiles() = default;
    ProtectedFiles(const Project& project, std::span<const std::filesystem::path> others) { add(project, others); }

    /// The project's images and the files that its objects were imported from, even while they are missing: whatever
    /// took their place would come into the project.
    void add(const Project& project, std::span<const std::filesystem::path> others);

    bool contains(const std::filesystem::path& path);
    /// Fails with the words for that.
    Result<> requireOther(const std::filesystem::path& path);

private:
    std::mutex mutex_;
    /// They are looked up only once a file is in the way, which is rare.
    std::vector<std::filesystem::path> waiting_;
    std::set<platform::FileIdentity> identities_;
    /// Those that projects link to, by their name in lower case.
    std::multimap<std::string, std::filesystem::path> linked_;
    CaseFinder finder_;
};

} // namespace vx
