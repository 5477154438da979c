#pragma once

#include <filesystem>
#include <vector>

namespace vx::bench {

/// Whole processes, on generated models and on these .vox files.
void registerConversions(const std::vector<std::filesystem::path>& models);
void registerMesherStages();
void registerEdits();
void registerRecoveryWrites();
void registerFlights();

} // namespace vx::bench
