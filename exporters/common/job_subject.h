#pragma once

#include "exporters/common/export.h"

#include <span>

namespace vx {

/// The asset and all that it uses, with the same ids.
Project cutDownTo(const Project& project, AssetId asset, std::span<const AssetId> more = {});

/// Fails, naming the image, when it cannot be shown.
Result<> requireImage(const Project& project, const ImageRef& reference);
/// The same for those of all profiles.
Result<> requireImages(const Project& project);

/// The scene of the job's asset. Fails, saying that it is empty, when it has no voxels.
Result<Scene> filledScene(const ExportJob& job);

/// The same, and fails when one of its images is missing, since a checkerboard has no place in an export.
Result<Scene> drawableScene(const ExportJob& job);

} // namespace vx
