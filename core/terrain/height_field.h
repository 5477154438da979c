#pragma once

#include "core/terrain/terrain.h"

namespace vx {

/// The height of the ground, in blocks above the floor of the box. The options must outlive it.
class HeightField {
public:
    explicit HeightField(const TerrainOptions& options);

    double at(glm::dvec2 point) const;

private:
    static constexpr int octaveCount = 4;

    // These two give a share of the relief, from 0 to 1.
    double fromNoise(glm::dvec2 point) const;
    double fromImage(glm::dvec2 point) const;

    const TerrainOptions& options_;
    std::array<glm::dvec2, octaveCount> offsets_{};
};

} // namespace vx
