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
/// Of the starter project's knight: what a frame meshes, and a crowd of 1,000 as a ratio to 100.
void registerPlayback();
/// One dab of each sculpting and painting brush in a 256³ model, as a ratio to a 64³ one.
void registerDabs();
/// One dab of a terrain brush in the 1 km level, as a ratio to 100 m of it.
void registerTerrainDabs();
void registerRecoveryWrites();
/// Frames of a moving camera, as ratios to those in the starter village.
void registerFrames();
/// The path tracer's samples a second: in the starter village, and as ratios to that on two threads and in 1 km.
void registerTracing();
/// The library's blast against single calls, and scripts against C++.
void registerCode();

} // namespace vx::bench
