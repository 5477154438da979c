#pragma once

#include "core/model/project.h"
#include "tests/support/property.h"

namespace vx::test {

/// A few blocks of every kind around the origin, where eight chunks meet, and an object made the same way.
struct RandomLevel {
    static constexpr int resolution = 4;

    explicit RandomLevel(Random& random);

    Project project;
    AssetId level = AssetId::None;
    AssetId object = AssetId::None;
};

struct FilledCell {
    glm::ivec3 cell{0};
    AssetId definition = AssetId::None;
    bool solid = true;
};

/// Every filled cell of a grid, found the slow way. A billboard counts as full.
std::vector<FilledCell> filledCells(const Project& project, const Grid& grid);

AssetId addDefinition(Project& project, const std::string& name, RenderMode render = RenderMode::Opaque);
AssetId addLevel(Project& project, const Grid& grid);
/// The cells below `height` are filled.
ShapePtr slabShape(int resolution, int height);

} // namespace vx::test
