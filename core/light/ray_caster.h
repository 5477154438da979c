#pragma once

#include "core/light/cell_boxes.h"
#include "core/light/traced_scene.h"
#include "core/material/blend.h"
#include "core/material/matter.h"

namespace vx {

/// Where a ray ends in a traced scene.
struct CellHit {
    /// How far, in cells, rays start from the face that they leave. Single precision needs that much.
    static constexpr float clearance = 1.0F / 256;

    /// Null where it meets nothing.
    const TracedScene::Body* body = nullptr;
    float distance = outOfReach;
    Stuff stuff = Stuff::Nothing;
    /// Of the cell. Unless the ray is leaving that, it looks against the ray.
    /// A plant's planes are Forward, with the normal (1, 0, 1), and Right, with (1, 0, -1).
    Direction face = Direction::Top;
    bool leaving = false;
    /// In the body's grid. For a plant, the low corner of its planes.
    glm::ivec3 cell{0};
    /// From the cell's low corner, in cells.
    glm::vec3 within{0};
};

/// What a hit shows.
struct HitMatter {
    Matter matter;
    /// The index of refraction.
    float refraction = 1.5F;
    /// It is of a see-through definition that is not solid, such as water.
    bool liquid = false;
    /// Rays are aimed at this face, if it glows.
    bool aimedAt = false;
};

/// Casts rays through a traced scene by the surface rules. Each thread needs its own.
class RayCaster {
public:
    /// Best uses the widest vector instructions that this processor has.
    enum class Lanes : std::uint8_t { Best, Plain };

    explicit RayCaster(const TracedScene& scene, Lanes lanes = Lanes::Best);

    /// The direction has length 1. `chance` decides how far the ray gets into clouds; with 0 it passes them.
    CellHit nearest(const glm::dvec3& origin, glm::vec3 direction, float reach, std::uint64_t chance);
    /// The share of light that gets through, tinted and unbent.
    glm::vec3 transmittance(const glm::dvec3& origin, glm::vec3 direction, float reach);

    /// `sight` is as for FaceMatter::at. Without it, a layered material has one look all over each block.
    HitMatter matterAt(const CellHit& hit, glm::vec3 sight = glm::vec3(0));
    /// At a point of a patch, from 0 to 1 along its sides.
    glm::vec3 emissionOf(const TracedGrid& grid, const GlowPatch& patch, glm::vec2 at);
    /// Whether this processor has them, and they may be used.
    bool usesWideLanes() const { return wide_; }
    Filling fillingAt(const TracedGrid& grid, glm::ivec3 cell) const;

private:
    template <class NodeLanes>
    class Search;
    struct Searches;

    /// A face that was looked up before. `owner` and `place` say which.
    struct KnownFace {
        const void* owner = nullptr;
        glm::ivec4 place{0};
        std::uint32_t matter = 0;
    };

    /// Calls `make()` only for a face that it has not kept. The result is valid until the next call.
    template <class Make>
    const FaceMatter& remembered(const void* owner, glm::ivec4 place, const Make& make);
    const FaceMatter& faceOf(const ResolvedBlock& block, glm::ivec3 cell, Direction face);
    const FaceMatter& faceOf(const ResolvedBlock& block, const CellHit& hit, bool coarse);
    const ResolvedBlock& blockOf(const CellHit& hit) const;
    /// As FaceMatter::at wants it.
    glm::vec3 pointOf(const CellHit& hit) const;
    bool covers(const CellHit& hit) { return faceOf(blockOf(hit), hit, false).covers(pointOf(hit)); }

    const TracedScene& scene_;
    glm::dvec3 middle_;
    int shift_;
    float perCell_;
    bool wide_;
    /// For placed objects, and for the asset's own grid.
    std::array<BlendSampler, 2> blends_;
    std::vector<KnownFace> known_;
    std::vector<FaceMatter> matters_;
};

/// The colour that one face of something see-through gives the light that crosses it. Two faces give its whole hue.
inline glm::vec3 tintOfFace(glm::vec3 color) {
    const glm::vec3 root = glm::sqrt(color + 1e-3F);
    const float brightest = std::max(root.r, std::max(root.g, root.b));
    return root / std::max(brightest, std::sqrt(brightest));
}

} // namespace vx
