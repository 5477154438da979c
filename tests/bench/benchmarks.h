#pragma once

#include <filesystem>
#include <vector>

namespace vx::bench {

/// Whole processes, on generated models and on these .vox files.
void registerConversions(const std::vector<std::filesystem::path>& models);
void registerMesherStages();
void registerEdits();
/// In the window: each on 100,000 instances, and as a ratio to 10,000.
void registerInstanceEdits();
void registerRecoveryWrites();
void registerFlights();

} // namespace vx::bench
