#pragma once

#include "app/files/export_run.h"

namespace vx {

/// The formats with these ids, each once. Fails if two would write the same file.
Result<std::vector<const ExportFormat*>> levelFormats(const std::vector<std::string>& ids);

struct LevelFiles {
    /// Of all that was staged or tried.
    std::vector<std::string> names;
    /// Set when two parts made the same file, as "a" with its collision mesh and "a.collision" do. The level must then
    /// be staged afresh, without that stem.
    std::optional<std::string> clashingPart;
    Result<> outcome;
};

/// Stages the files of one level, and under STEM/ those of its parts, none of which gets a stem of `avoided`.
LevelFiles stageLevel(ExportRun& run, AssetId level, const std::string& stem, const ExportRequest& request,
                      const std::set<std::string>& avoided, const Progress& progress);

} // namespace vx
