#pragma once

#include "core/model/project.h"

namespace vx {

/// Something that keeps a project from looking or exporting as its author meant.
struct ProjectProblem {
    enum class Kind : std::uint8_t { UnusableImage, ColorsHiddenByTinting, BillboardWithoutImage };

    Kind kind = Kind::UnusableImage;
    /// Where to mend it.
    AssetId asset = AssetId::None;
    /// For an image: its path, and what is wrong with it.
    std::string path;
    std::string cause;

    bool operator==(const ProjectProblem&) const = default;
};

/// Each image once for each profile that uses it. An image that nobody has tried to read yet is no problem.
std::vector<ProjectProblem> findProblems(const Project& project);

/// With tinting off, the first asset whose palette colours are hidden by that. Otherwise None.
AssetId firstAssetWithHiddenColors(const Project& project);

} // namespace vx
