#pragma once

#include "core/mesh/chart.h"

namespace vx {

struct ChartPlace {
    /// Its place in Atlas::pages.
    int page = 0;
    /// Of its first texel, inside the padding.
    glm::ivec2 corner{0};
};

struct Atlas {
    /// One alpha mode and index of refraction each, with sides that are powers of two: some engines rescale any other
    /// size.
    std::vector<MeshMaterial> pages;
    /// By chart.
    std::vector<ChartPlace> places;
};

/// Packs distinct charts, each padded with its own edge texels. No chart may be larger than a page.
Atlas packAtlas(std::span<const Chart> charts);

} // namespace vx
