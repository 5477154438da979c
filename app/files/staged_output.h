#pragma once

#include "output.h"

#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <vector>

namespace vx {

/// Writes each file under a hidden name, and renames them all into place on commit(). Without that, it removes them
/// and the folders that it made. A replaced file keeps its permissions, and a symbolic link is written through.
/// Any thread may create files.
class StagedOutput : public Output {
public:
    /// Durable also waits until the bytes and the names are on the disk.
    enum class Care : std::uint8_t { Quick, Durable };

    /// It refuses to replace any of `inputs`, under whatever name.
    explicit StagedOutput(std::filesystem::path folder, std::vector<std::filesystem::path> inputs = {},
                          Care care = Care::Quick);
    ~StagedOutput() override;

    /// From now on, a symbolic link may lead only into the output folder or into `other`. Names that come from a
    /// stranger's project must not reach further through links that came with it.
    void confineLinks(std::filesystem::path other) { linkFolder_ = std::move(other); }

    Result<std::unique_ptr<OutputFile>> create(const std::string& name) override;
    /// Call it once every file is closed. Returns their paths, sorted.
    Result<std::vector<std::filesystem::path>> commit();

private:
    class File;
    struct Staged {
        std::filesystem::path temporary;
        /// With links followed.
        std::filesystem::path target;
    };

    Result<std::filesystem::path> targetOf(const std::filesystem::path& relative) const;
    std::error_code makeFolders(const std::filesystem::path& folder);
    bool isInput(std::pair<std::uint64_t, std::uint64_t> identity);

    std::filesystem::path folder_;
    std::vector<std::filesystem::path> inputs_;
    Care care_;
    /// Empty while links may lead anywhere.
    std::filesystem::path linkFolder_;
    std::mutex mutex_;
    /// The identity of each input that has been looked up.
    std::set<std::pair<std::uint64_t, std::uint64_t>> inputIdentities_;
    /// By the path that the user sees.
    std::map<std::filesystem::path, Staged> files_;
    std::vector<std::filesystem::path> newFolders_;
    /// The first failure that showed only when a file was closed.
    Result<> closed_;
};

} // namespace vx
