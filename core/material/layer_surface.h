#pragma once

#include "core/material/weight_draft.h"
#include "core/model/surface.h"

namespace vx {

/// Where a layered material shows in a grid, at the samples of its weights. It reads a column of chunks when first
/// asked.
class LayerSurface {
public:
    /// A sample on a surface that cannot be seen from above: on a cliff, or in a cave.
    struct Hidden {
        int place = 0;
        /// In samples.
        int y = 0;
        bool isFloor = false;
    };

    LayerSurface(const Project& project, Grid grid, AssetId material);

    /// The height of its highest cell, in blocks. Nullopt where it has none.
    std::optional<double> topAt(glm::ivec2 sample);
    /// Upward.
    std::span<const Hidden> hiddenAt(glm::ivec2 sample);

private:
    struct Tile {
        std::array<float, std::tuple_size_v<WeightMap>> tops{};
        std::vector<Hidden> hidden;
    };
    /// What one block of a chunk's key is to the material.
    struct Part {
        /// The faces beside it can be seen.
        bool open = true;
        bool shows = false;
        bool whole = false;
        /// Over its 3 x 3 samples, from its floor.
        std::array<float, 9> tops{};
    };
    /// The blocks of a chunk and of those around it.
    class Neighbourhood;

    const Tile& tileOf(glm::ivec2 sample);
    const std::vector<Part>& partsOf(const Chunk& chunk);
    void addBlock(Tile& tile, const Neighbourhood& blocks, glm::ivec3 at, glm::ivec3 chunk) const;

    BlockResolver resolver_;
    Grid grid_;
    Box bounds_;
    AssetId material_;
    std::map<const Chunk*, std::vector<Part>> parts_;
    std::map<std::pair<int, int>, Tile> tiles_;
};

} // namespace vx
