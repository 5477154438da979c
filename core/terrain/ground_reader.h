#pragma once

#include "core/terrain/strata.h"

namespace vx {

/// What a level has over one block of its floor.
struct GroundColumn {
    /// Below every block.
    static constexpr int dry = std::numeric_limits<int>::min() / 2;

    TerrainColumn shape;
    /// The lowest of the ground blocks that lie unbroken under the surface. Beneath it is a cave, or nothing.
    int floor = 0;
    /// The definition of its surface, where that is none of the strata.
    std::optional<AssetId> cover;
    AssetId water = AssetId::None;
    /// Something solid that is not ground stands on it, or hangs low over it.
    bool builtOn = false;

    bool isWet() const { return shape.top < shape.waterLevel; }
    /// In cells, at a point from 0 to 1 across it.
    double heightAt(glm::dvec2 point) const;
};

/// Finds the ground in a grid, a column at a time. The project must outlive it.
class GroundReader {
public:
    GroundReader(const Project& project, Grid grid, Ground ground);

    /// Null where there is no ground. It lasts as long as the reader.
    const GroundColumn* columnAt(glm::ivec2 position);
    /// In blocks, as the point is.
    std::optional<double> heightAt(glm::dvec2 point);

private:
    enum class Role : std::uint8_t { Open, Water, Built, Subsoil, Topsoil };
    /// One column of chunks.
    struct Stack {
        /// From the top down, with the height of each in chunks.
        std::vector<std::pair<int, const Chunk*>> chunks;
        std::vector<std::optional<std::optional<GroundColumn>>> columns;
    };
    struct Layer {
        int y = 0;
        const Block* block = nullptr;
        Role role = Role::Open;
    };

    Role roleOf(const Block& block) const;
    /// The blocks of a column that are not open, from the top down.
    std::vector<Layer> layersOf(const Stack& stack, glm::ivec2 position) const;
    std::optional<GroundColumn> read(std::span<const Layer> layers) const;
    CornerHeights cornersOf(std::span<const Layer> ground) const;

    const Project& project_;
    Grid grid_;
    Ground ground_;
    Box chunks_;
    std::map<std::pair<int, int>, Stack> stacks_;
};

/// A level's own, or else what most of its columns suggest. It has no strata if the level has no solid block.
Ground groundOf(const Project& project, const Level& level);

} // namespace vx
