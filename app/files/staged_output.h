#pragma once

#include "exporters/common/output.h"

#include <filesystem>
#include <map>
#include <mutex>
#include <vector>

namespace vx {

/// Writes each file under a hidden name, and renames them all into place on commit(). Without that, it removes them
/// and the folders that it made. A replaced file keeps its permissions, and a symbolic link is written through.
/// Any thread may create files.
class StagedOutput : public Output {
public:
    /// Durable also waits until the bytes and the names are on the disk.
    enum class Care : std::uint8_t { Quick, Durable };

    explicit StagedOutput(std::filesystem::path folder, Care care = Care::Quick);
    ~StagedOutput() override;

    /// From now on, a symbolic link may lead only into the output folder or into `other`. Names that come from a
    /// stranger's project must not reach further through links that came with it.
    void confineLinks(std::filesystem::path other) { linkFolder_ = std::move(other); }

    Result<std::unique_ptr<OutputFile>> create(const std::string& name) override;
    /// The ContentHash of each file, by its name. Call it once every file is closed; it fails if one was not written.
    Result<std::map<std::string, std::string>> hashes() const;
    /// Call it once every file is closed. Returns their paths, sorted.
    Result<std::vector<std::filesystem::path>> commit();

private:
    class File;
    struct Staged {
        std::filesystem::path temporary;
        /// With links followed.
        std::filesystem::path target;
        std::string hash;
    };

    Result<std::filesystem::path> targetOf(const std::filesystem::path& relative) const;

    std::filesystem::path folder_;
    Care care_;
    /// Empty while links may lead anywhere.
    std::filesystem::path linkFolder_;
    std::mutex mutex_;
    /// By name.
    std::map<std::string, Staged> files_;
    std::vector<std::filesystem::path> newFolders_;
    /// The first failure that showed only when a file was closed.
    Result<> closed_;
};

/// Writes one file whole or not at all.
Result<> writeWholeFile(const std::filesystem::path& path, std::string_view bytes,
                        StagedOutput::Care care = StagedOutput::Care::Quick);

} // namespace vx
