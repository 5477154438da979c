#pragma once

#include "core/model/surface.h"

namespace vx {

/// One texel of the detail textures. The surface is mix(mix(L0, L1, A), L2, B).
struct DetailTexel {
    /// The three heaviest, the heaviest first. Where there are fewer, the first stands in with no weight.
    std::array<std::uint16_t, 3> layers{};
    /// w1 / (w0 + w1) and w2 / (w0 + w1 + w2), from 0 to 255.
    std::uint8_t alphaA = 0;
    std::uint8_t alphaB = 0;
    /// The share of the weight that other layers had, from 0 to 255, rounded up.
    std::uint8_t dropped = 0;

    /// Blends what `of(layer)` gives by the formula.
    template <class Of>
    auto mixed(const Of& of) const {
        auto value = of(layers[0]);
        value = alphaA != 0 ? glm::mix(value, of(layers[1]), alphaA / 255.0) : value;
        return alphaB != 0 ? glm::mix(value, of(layers[2]), alphaB / 255.0) : value;
    }
    bool operator==(const DetailTexel&) const = default;
};

/// The tiles whose weights reach into one column of chunks: its own, and those after it in x, z and both.
std::array<const WeightTile*, 4> tilesUnder(const LayerWeights& weights, WeightTileKey column);
/// The columns of chunks where a layered material may show more than its first layer, in order.
std::vector<WeightTileKey> blendedColumns(const LayerWeights& weights, AssetId material);
/// The detail texture of one column of chunks seen from above, with `density` texels a block; x fastest, then z.
std::vector<DetailTexel> detailTexture(const LayerWeights& weights, WeightTileKey column, int layerCount, int density);

/// Reads the weights of one column of chunks between their samples, from above or between two heights.
class ColumnWeights {
public:
    /// The key has the lower height.
    ColumnWeights(const LayerWeights& weights, WeightTileKey column, int layerCount);

    const WeightTileKey& column() const { return column_; }
    /// In blocks from the column's low corner. `up` is from 0 to 1 between the heights.
    DetailTexel at(glm::dvec2 point, double up = 0) const;

private:
    WeightTileKey column_;
    /// Each layer's maps in the four lower tiles, and in the four upper. The weights must outlive it.
    std::vector<std::pair<int, std::array<const WeightMap*, 8>>> layers_;
};

/// The look of a layered material at one place: what baking and the CPU renderer show. Each thread needs its own.
class BlendSampler {
public:
    /// The project must outlive it.
    BlendSampler(const Project& project, LayerWeights weights) : project_(project), weights_(std::move(weights)) {}

    /// The look of a plain colour that a layered look has at a point of a face, in blocks. It is the same all over
    /// each texel of Settings::blendDensity.
    FaceLook at(const FaceLook& look, Direction direction, glm::dvec3 point);

private:
    const Project& project_;
    LayerWeights weights_;
    std::optional<ColumnWeights> column_;
    /// The last column, and whether any slice reaches into it.
    std::optional<std::pair<WeightTileKey, bool>> sliced_;
};

/// Whether a normal or an occlusion map shows in any of its layers.
bool hasRelief(const Project& project, const Layering& layering);

/// The face of a profile that may be absent.
const ProfileFace* faceOfProfile(const Project& project, AssetId profile, Direction direction);
/// Those of every layer and of the detail overlay, in every direction.
std::vector<const ProfileFace*> facesOfLayers(const Project& project, const Layering& layering);

} // namespace vx
