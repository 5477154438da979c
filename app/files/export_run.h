#pragma once

#include "app/files/export_files.h"

namespace vx {

/// The files of one export while they are staged.
class ExportRun {
public:
    /// `home` is where the main file really lies. It differs from `folder` when the user named a symbolic link.
    ExportRun(Project source, const std::filesystem::path& folder, const std::filesystem::path& home,
              const ExportRequest& request);

    /// Stands the asset still in the pose that the options name, unless one of the formats is to hold the motion.
    Result<> pose(AssetId asset, std::span<const ExportFormat* const> formats, const ExportOptions& options);
    /// Nothing happens to an asset that is not a level. It refuses first what one of `formats` would refuse afterwards.
    Result<> bake(AssetId level, std::span<const ExportFormat* const> formats, const Progress& progress);

    /// Stages those that the format needs beside it, unless an earlier call has.
    Result<> addScripts(const ExportFormat& format, const ExportOptions& options);

    /// For `subject`, which is this run's project or a part of it, and `files`, which lead to this run's output.
    ExportJob job(const Project& subject, AssetId asset, const std::string& name, const ExportOptions& options,
                  Output& files, std::vector<std::string>& heard, const Progress& progress);

    Project project;
    StagedOutput output;
    std::vector<std::string> warnings;
    /// The names of those staged. They belong to no level.
    std::set<std::string> scripts;

private:
    std::optional<std::string> readOwnImage(const std::string& path);

    std::string folder_;
    std::filesystem::path projectFile_;
    bool withPhysics_;
    CaseFinder finder_;
};

} // namespace vx
