#pragma once

#include "core/view/surface_ids.h"
#include "core/view/texture_slice.h"

namespace vx {

struct TextureLimits {
    std::int64_t budget = 0;
    /// The driver's. These are the least that OpenGL 3.3 allows.
    int maxLayers = 256;
    int maxSide = 1024;

    bool operator==(const TextureLimits&) const = default;
};

/// One texture array.
struct TextureTier {
    int side = 0;
    int layers = 0;

    std::int64_t bytes() const { return layers * sliceBytes(side); }
    bool operator==(const TextureTier&) const = default;
};

/// What the texture arrays hold.
struct TextureReport {
    struct Slice {
        /// The first profile that uses it.
        AssetId profile = AssetId::None;
        FaceSlot face = FaceSlot::Side;
        SliceKind kind = SliceKind::Color;
        glm::ivec2 size{0};
        /// The side that it is drawn at now; 0 when the driver has no layer left for it.
        int residentSide = 0;
        std::int64_t bytes = 0;
        /// Its maps differ in size, from each other or from the rest of its face.
        bool mismatched = false;

        bool operator==(const Slice&) const = default;
    };

    std::vector<Slice> slices;
    TextureTier low;
    TextureTier high;

    bool operator==(const TextureReport&) const = default;
};

/// Decides what lies in two texture arrays: every slice small in the low one, and those near the camera at full size
/// in the high one. Together they never pass the budget.
class TexturePlan {
public:
    struct Upload {
        bool high = false;
        int layer = 0;
        std::vector<Image> levels;
    };

    /// When a tier's shape changes, its array must be made anew; all of its layers are then handed out again.
    /// False when nothing that matters here has changed.
    bool setProject(const Project& project, const SurfaceIds& ids, const TextureLimits& limits);
    /// The surfaces in view, nearest first. Those that fit get full resolution.
    void prefer(std::span<const std::uint32_t> surfaces);

    const TextureTier& low() const { return tiers_[0].shape; }
    const TextureTier& high() const { return tiers_[1].shape; }
    /// The next layer of a tier to fill, which from then on counts as filled.
    std::optional<Upload> takeUpload(bool high);

    /// Whether the high tier has a layer to fill.
    bool hasWaiting() const;

    /// For each surface and SliceKind: the low layer, the high layer (each -1 for none) and the size in texels.
    std::vector<glm::vec4> table() const;
    TextureReport report() const;

private:
    struct Tier {
        TextureTier shape;
        std::map<SliceSource, int> layerOf;
        /// What it should hold, most urgent first.
        std::vector<SliceSource> wanted;

        int find(const SliceSource& source) const;
    };

    void layOut(const std::vector<SliceSource>& sources, const TextureLimits& limits);
    bool needsHigh(const SliceSource& source) const;

    /// Keeps the images that the sources point to alive.
    ImageLibrary images_;
    AssetTable<Profile> profiles_;
    TextureLimits limits_;
    std::vector<std::array<std::optional<SliceSource>, sliceKindCount>> surfaces_;
    std::vector<std::pair<SliceSource, TextureReport::Slice>> slices_;
    std::array<Tier, 2> tiers_;
};

} // namespace vx
