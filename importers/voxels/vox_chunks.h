#pragma once

#include "core/base/bytes.h"
#include "core/model/level.h"
#include "core/model/palette.h"

#include <map>
#include <set>

namespace vx {

/// The chunks of a .vox file, in the file's own axes (Z up). It points into the file's bytes.
struct VoxFile {
    struct Model {
        glm::ivec3 size{0};
        /// x, y, z and a colour index for each.
        Bytes voxels;
    };

    struct Frame {
        double number = 0;
        /// A transform's.
        glm::dmat3 rotation{1};
        glm::dvec3 translation{0};
        /// A shape's.
        int model = 0;
    };
    struct Node {
        enum class Kind : std::uint8_t { Transform, Group, Shape };

        Kind kind = Kind::Transform;
        Bytes name;
        bool hidden = false;
        int layer = -1;
        /// All but the name and whether it is hidden.
        VoxPairs attributes;
        std::vector<int> children;
        /// By rising number.
        std::vector<Frame> frames;
    };

    std::vector<Model> models;
    std::map<int, Node> nodes;
    std::map<int, VoxPairs> layers;
    /// The models are the frames of one animation, as files before the scene graph had it.
    bool packed = false;
    std::vector<VoxChunk> otherChunks;
    /// By colour index. Index 0 is air.
    std::array<PaletteColor, 256> colors;
    /// What each distinct material chunk gives, by its id and its content.
    std::map<std::pair<Bytes, Bytes>, PaletteColor> materials;
    /// The colour indices 1 to 255, in the order of MagicaVoxel's swatches.
    std::vector<std::uint8_t> swatches;
};

/// Refuses a file that is damaged or is not MagicaVoxel's: see refusal.h.
VoxFile parseVoxChunks(Bytes bytes);

} // namespace vx
