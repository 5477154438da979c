#include "core/light/ray_caster.h"

#include "core/light/sampling.h"
#include "core/mesh/plane.h"

namespace vx {
namespace {

/// normalOf(), without its branches.
constexpr std::array<glm::ivec3, 6> faceSteps{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};

/// Of a cloud of density 1, for each cell.
constexpr float cloudExtinction = 2;
/// What a face of glass or water does not mirror.
constexpr float unmirrored = 0.96F;

constexpr int knownFaceBits = 10;

} // namespace

/// One ray's way through the scene.
template <class NodeLanes>
class RayCaster::Search {
public:
    Search(RayCaster& caster, const glm::dvec3& origin, glm::vec3 direction)
        : caster_(caster), origin_(origin), direction_(direction) {}

    CellHit nearest(float reach, std::uint64_t chance) {
        chance_ = chance;
        hit_.distance = reach;
        caster_.scene_.tree().nearest<NodeLanes>({origin_ - caster_.middle_, direction_}, hit_.distance,
                                                 [&](Leaf leaf) {
                                                     const WideTree& tree = *enter(leaf).tree;
                                                     nearestIn<false>(tree, rayInBody(), body_->firstCell);
                                                 });
        return hit_;
    }

    glm::vec3 transmittance(float reach) {
        hit_.distance = reach;
        const bool blocked =
            caster_.scene_.tree().blocks<NodeLanes>({origin_ - caster_.middle_, direction_}, reach, [&](Leaf leaf) {
                const WideTree& tree = *enter(leaf).tree;
                return blockedIn<false>(tree, rayInBody(), body_->firstCell);
            });
        return blocked ? glm::vec3(0) : passed_;
    }

private:
    using Leaf = WideTree::Leaf;

    /// A leaf, with the ray and the grid's cell at the origin of its tree.
    struct Met {
        Leaf leaf;
        const WideRay& ray;
        glm::ivec3 firstCell;

        /// Where the ray crosses the three planes through which it enters the box, or leaves it.
        glm::vec3 crossings(bool leaving) const {
            const auto along = [&](int axis) { return leaf.node->planes[ray.nearPlanes[axis] ^ leaving][leaf.lane]; };
            return glm::vec3(along(0), along(1), along(2)) * ray.inverse + ray.shift;
        }
        float distance(bool leaving) const {
            return leaving ? -brightestOf(-crossings(true)) : brightestOf(crossings(false));
        }
    };

    const TracedScene::Body& enter(Leaf leaf) { return *(body_ = &caster_.scene_.bodies()[leaf.tag()]); }
    WideRay rayInBody() const {
        return {body_->toCells * glm::vec3(origin_ - body_->corner), body_->toCells * direction_};
    }

    /// Calls `search(tree, ray, firstCell)` for the shape that a leaf stands for.
    template <class Within>
    auto inSharedShape(const Met& met, const Within& search) {
        const glm::ivec3 corner = (glm::ivec3(met.leaf.low()) + met.firstCell) >> caster_.shift_ << caster_.shift_;
        WideRay moved = met.ray;
        moved.origin -= corner - met.firstCell;
        moved.shift = -moved.origin * moved.inverse;
        return search(body_->grid->sharedShape(Filling::ofTag(met.leaf.tag()).sort), moved, corner);
    }

    template <bool shared>
    void nearestIn(const WideTree& tree, const WideRay& ray, glm::ivec3 firstCell) {
        const Leaf solid = tree.nearest<NodeLanes>(ray, hit_.distance, [&](Leaf leaf) {
            const Met met{leaf, ray, firstCell};
            if constexpr (!shared) {
                if (Filling::ofTag(leaf.tag()).stuff == Stuff::Shared) {
                    inSharedShape(met, [&](const auto&... shape) { nearestIn<true>(shape...); });
                    return;
                }
            }
            stopAt(met);
        });
        if (solid) {
            hit_ = onFace({solid, ray, firstCell}, hit_.distance, false);
        }
    }

    template <bool shared>
    bool blockedIn(const WideTree& tree, const WideRay& ray, glm::ivec3 firstCell) {
        return tree.blocks<NodeLanes>(ray, hit_.distance, [&](Leaf leaf) {
            const Met met{leaf, ray, firstCell};
            if constexpr (!shared) {
                if (Filling::ofTag(leaf.tag()).stuff == Stuff::Shared) {
                    return inSharedShape(met, [&](const auto&... shape) { return blockedIn<true>(shape...); });
                }
            }
            return dimAt(met);
        });
    }

    CellHit inBox(const Met& met, float distance) const {
        constexpr float margin = CellHit::clearance;
        const glm::vec3 point = glm::clamp(met.ray.origin + distance * met.ray.direction, met.leaf.low() + margin,
                                           met.leaf.high() - margin);
        const glm::ivec3 cell = point;
        return {.body = body_,
                .distance = distance,
                .stuff = Filling::ofTag(met.leaf.tag()).stuff,
                .cell = cell + met.firstCell,
                .within = glm::clamp(point - glm::vec3(cell), margin, 1 - margin)};
    }

    CellHit onFace(const Met& met, float distance, bool leaving) const {
        const glm::vec3 at = leaving ? -met.crossings(true) : met.crossings(false);
        const int axis = static_cast<int>(std::max(at.y, at.z) > at.x) << static_cast<int>(at.z > at.y);
        CellHit hit = inBox(met, distance);
        hit.face = static_cast<Direction>(met.ray.nearPlanes[axis] ^ !leaving);
        hit.leaving = leaving;
        return hit;
    }

    /// Calls `visit(CellHit)` with each face of a see-through or cut-out box that the surface rules keep, nearest
    /// first, until that returns true.
    template <class Visit>
    bool forEachFace(const Met& met, const Visit& visit) {
        const Filling own = Filling::ofTag(met.leaf.tag());
        for (const bool leaving : {false, true}) {
            const float distance = met.distance(leaving);
            if (distance <= 0 || distance >= hit_.distance) {
                continue;
            }
            const CellHit hit = onFace(met, distance, leaving);
            const glm::ivec3 front = hit.cell + faceSteps[indexOf(hit.face)];
            const Filling next = caster_.fillingAt(*body_->grid, front);
            const bool joined = own.stuff == Stuff::Clear
                                    ? next == own || (leaving && next.stuff == Stuff::Clear)
                                    : next == own && front >> caster_.shift_ == hit.cell >> caster_.shift_;
            if (!joined && next.stuff != Stuff::Solid && visit(hit)) {
                return true;
            }
        }
        return false;
    }

    /// The same with each opaque point of a plant's planes, in any order.
    template <class Visit>
    bool forEachPlantHit(const Met& met, const Visit& visit) {
        const auto side = static_cast<float>(1 << caster_.shift_);
        const glm::vec3 start = met.ray.origin - met.leaf.low();
        const glm::vec3& along = met.ray.direction;
        for (const auto& [face, distance] :
             {std::pair(Direction::Forward, (side - start.x - start.z) / (along.x + along.z)),
              std::pair(Direction::Right, (start.z - start.x) / (along.x - along.z))}) {
            const glm::vec3 within = start + distance * along;
            if (distance > 0 && distance < hit_.distance && std::min(within.x, within.y) > 0 &&
                std::max(within.x, within.y) < side) {
                const CellHit hit{
                    body_, distance, Stuff::Plant, face, false, glm::ivec3(met.leaf.low()) + met.firstCell, within};
                if (caster_.covers(hit) && visit(hit)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// For each length of the ray.
    static float extinctionIn(const Met& met) {
        return static_cast<float>(Filling::ofTag(met.leaf.tag()).sort) * (cloudExtinction / Filling::cloudSteps) *
               glm::length(met.ray.direction);
    }

    [[gnu::noinline]] void stopAt(const Met& met) {
        const Stuff stuff = Filling::ofTag(met.leaf.tag()).stuff;
        if (stuff == Stuff::Plant) {
            forEachPlantHit(met, [&](const CellHit& hit) {
                hit_ = hit;
                return false;
            });
        } else if (stuff == Stuff::Cloud) {
            if (chance_ == 0) {
                return;
            }
            // A ray that got this far is as likely to go on as a new one, so each box can throw its own dice.
            const float enter = std::max(met.distance(false), 0.0F);
            const float flight = -std::log(1 - fractionOfHash(chance_ += 0x9E3779B9)) / extinctionIn(met);
            if (enter + flight < std::min(met.distance(true), hit_.distance)) {
                hit_ = inBox(met, enter + flight);
            }
        } else {
            forEachFace(met, [&](const CellHit& hit) {
                const bool stops = stuff == Stuff::Clear || caster_.covers(hit);
                hit_ = stops ? hit : hit_;
                return stops;
            });
        }
    }

    /// True once no light is left.
    [[gnu::noinline]] bool dimAt(const Met& met) {
        const Stuff stuff = Filling::ofTag(met.leaf.tag()).stuff;
        if (stuff == Stuff::Plant) {
            return forEachPlantHit(met, [](const CellHit&) { return true; });
        }
        if (stuff == Stuff::Cutout) {
            return forEachFace(met, [&](const CellHit& hit) { return caster_.covers(hit); });
        }
        if (stuff == Stuff::Cloud) {
            const float length = std::min(met.distance(true), hit_.distance) - std::max(met.distance(false), 0.0F);
            passed_ *= std::exp(-std::max(length, 0.0F) * extinctionIn(met));
        } else {
            forEachFace(met, [&](const CellHit& hit) {
                const Matter matter = caster_.matterAt(hit).matter;
                passed_ *= tintOfFace(matter.color) * (unmirrored * std::sqrt(1 - matter.opacity));
                return false;
            });
        }
        return brightestOf(passed_) < 1e-4F;
    }

    RayCaster& caster_;
    const glm::dvec3& origin_;
    glm::vec3 direction_;
    const TracedScene::Body* body_ = nullptr;
    /// Its distance is how far the search still reaches.
    CellHit hit_;
    glm::vec3 passed_{1};
    std::uint64_t chance_ = 0;
};

/// Each search is compiled whole for each set of instructions.
struct RayCaster::Searches {
#ifdef VX_HAS_AVX2_LANES
    static bool haveWideLanes() { return __builtin_cpu_supports("avx2") != 0 && __builtin_cpu_supports("fma") != 0; }

    [[gnu::target("avx2,fma"), gnu::flatten, gnu::noinline]] static CellHit
    wideNearest(RayCaster& caster, const glm::dvec3& origin, glm::vec3 direction, float reach, std::uint64_t chance) {
        return Search<Avx2Lanes>(caster, origin, direction).nearest(reach, chance);
    }
    [[gnu::target("avx2,fma"), gnu::flatten, gnu::noinline]] static glm::vec3
    wideTransmittance(RayCaster& caster, const glm::dvec3& origin, glm::vec3 direction, float reach) {
        return Search<Avx2Lanes>(caster, origin, direction).transmittance(reach);
    }
#else
    static bool haveWideLanes() { return false; }
#endif

    [[gnu::noinline]] static CellHit plainNearest(RayCaster& caster, const glm::dvec3& origin, glm::vec3 direction,
                                                  float reach, std::uint64_t chance) {
        return Search<PlainLanes>(caster, origin, direction).nearest(reach, chance);
    }
    [[gnu::noinline]] static glm::vec3 plainTransmittance(RayCaster& caster, const glm::dvec3& origin,
                                                          glm::vec3 direction, float reach) {
        return Search<PlainLanes>(caster, origin, direction).transmittance(reach);
    }
};

RayCaster::RayCaster(const TracedScene& scene, Lanes lanes)
    : scene_(scene), middle_(scene.bounds().center()), shift_(scene.project().settings.cellShift()),
      perCell_(1.0F / static_cast<float>(1 << shift_)), wide_(lanes == Lanes::Best && Searches::haveWideLanes()),
      blends_{BlendSampler(scene.project(), {}), BlendSampler(scene.project(), scene.weights())},
      known_(1 << knownFaceBits) {}

CellHit RayCaster::nearest(const glm::dvec3& origin, glm::vec3 direction, float reach, std::uint64_t chance) {
#ifdef VX_HAS_AVX2_LANES
    if (wide_) {
        return Searches::wideNearest(*this, origin, direction, reach, chance);
    }
#endif
    return Searches::plainNearest(*this, origin, direction, reach, chance);
}

glm::vec3 RayCaster::transmittance(const glm::dvec3& origin, glm::vec3 direction, float reach) {
#ifdef VX_HAS_AVX2_LANES
    if (wide_) {
        return Searches::wideTransmittance(*this, origin, direction, reach);
    }
#endif
    return Searches::plainTransmittance(*this, origin, direction, reach);
}

Filling RayCaster::fillingAt(const TracedGrid& grid, glm::ivec3 cell) const {
    const ResolvedBlock* block = grid.blocks().blockAt(cell >> shift_);
    return block != nullptr ? fillingOf(*block, block->shape->value(cell & ((1 << shift_) - 1))) : Filling{};
}

const ResolvedBlock& RayCaster::blockOf(const CellHit& hit) const {
    const int lift = hit.stuff == Stuff::Plant ? (1 << shift_) - 1 : 0;
    return *hit.body->grid->blocks().blockAt((hit.cell + glm::ivec3(0, lift, 0)) >> shift_);
}

template <class Make>
const FaceMatter& RayCaster::remembered(const void* owner, glm::ivec4 place, const Make& make) {
    const glm::uvec4 mixed = glm::uvec4(place) * glm::uvec4(73856093, 19349663, 83492791, 1);
    const std::uint64_t hash = mixHash(std::bit_cast<std::uintptr_t>(owner), mixed.x + mixed.y + mixed.z + mixed.w);
    KnownFace& known = known_[hash >> (64 - knownFaceBits)];
    if (known.owner != owner || known.place != place) [[unlikely]] {
        const FaceMatter made = make();
        if (known.owner == nullptr) {
            known.matter = static_cast<std::uint32_t>(matters_.size());
            matters_.emplace_back();
        }
        known.owner = owner;
        known.place = place;
        matters_[known.matter] = made;
    }
    return matters_[known.matter];
}

const FaceMatter& RayCaster::faceOf(const ResolvedBlock& block, glm::ivec3 cell, Direction face) {
    const CellValue value = block.shape->value(cell);
    const auto make = [&] {
        return FaceMatter(scene_.project().images, faceLook(block, value, cell.y, face), face, block.paintOf(value));
    };
    // The cells of a model look alike in whatever block they lie.
    const bool painted = block.definition == nullptr && block.secondary == nullptr && block.palette != nullptr;
    const int height = block.shape->style().layout == Layout::Default ? 0 : cell.y;
    return remembered(painted ? static_cast<const void*>(block.palette) : &block,
                      {value, painted ? 0 : height, 0, painted ? 0 : indexOf(face)}, make);
}

const FaceMatter& RayCaster::faceOf(const ResolvedBlock& block, const CellHit& hit, bool coarse) {
    const ImageLibrary& images = scene_.project().images;
    if (hit.stuff == Stuff::Plant) {
        return remembered(&block, glm::ivec4(0),
                          [&] { return FaceMatter(images, billboardLook(block), Direction::Forward); });
    }
    const glm::ivec3 cell = hit.cell & ((1 << shift_) - 1);
    const FaceMatter& own = faceOf(block, cell, hit.face);
    if (own.look().layered == nullptr) [[likely]] {
        return own;
    }
    const double density = scene_.project().settings.blendDensity;
    const glm::dvec3 point = coarse
                                 ? glm::dvec3(hit.cell >> shift_) + 0.5
                                 : (glm::dvec3(hit.cell) + glm::dvec3(hit.within)) / static_cast<double>(1 << shift_);
    const glm::ivec3 texel = glm::floor(point * density);
    const FaceLook look = own.look();
    const CellValue value = block.shape->value(cell);
    // Below 0, so that it is the place of no other face of this block.
    const int sort =
        ~(value << 5 | (look.layered == block.layered[0] ? 16 : 0) | (hit.body->own ? 8 : 0) | indexOf(hit.face));
    return remembered(&block, {texel, sort}, [&] {
        const FaceLook blended = blends_[hit.body->own ? 1 : 0].at(look, hit.face, (glm::dvec3(texel) + 0.5) / density);
        return FaceMatter(images, blended, hit.face, block.paintOf(value));
    });
}

glm::vec3 RayCaster::pointOf(const CellHit& hit) const {
    const int mask = hit.stuff == Stuff::Plant ? 0 : (1 << shift_) - 1;
    return (glm::vec3(hit.cell & mask) + hit.within) * perCell_;
}

glm::vec3 RayCaster::emissionOf(const TracedGrid& grid, const GlowPatch& patch, glm::vec2 at) {
    at *= glm::vec2(patch.size) * 0.9999F;
    const ResolvedBlock& block = *grid.blocks().blockAt(patch.cell >> shift_);
    const glm::vec3 point =
        glm::vec3(patch.cell & ((1 << shift_) - 1)) + pointInPlane(axisOf(patch.face), 0.5F, at.x, at.y);
    const Matter matter = faceOf(block, point, patch.face).at(point * perCell_);
    return matter.opacity > 0 || block.render != RenderMode::Cutout ? matter.emission : glm::vec3(0);
}

HitMatter RayCaster::matterAt(const CellHit& hit, glm::vec3 sight) {
    const ResolvedBlock& block = blockOf(hit);
    const FaceMatter& face = faceOf(block, hit, sight == glm::vec3(0));
    HitMatter seen{face.at(pointOf(hit), hit.stuff != Stuff::Plant ? sight : glm::vec3(0))};
    seen.aimedAt = hit.body->lightsByAim && block.layered[0] == nullptr && block.layered[1] == nullptr &&
                   hit.stuff != Stuff::Cloud && hit.stuff != Stuff::Plant && !hit.leaving;
    if (hit.stuff != Stuff::Clear) {
        return seen;
    }
    seen.refraction = static_cast<float>(face.look().refraction) / 100;
    if (!block.isGlass(block.shape->value(hit.cell & ((1 << shift_) - 1)))) {
        // A definition says only that it is see-through, and its colour is meant for a view without refraction.
        seen.liquid = !block.definition->solid;
        seen.refraction = seen.liquid ? 1.33F : seen.refraction;
        seen.matter.opacity *= seen.liquid ? seen.matter.opacity * seen.matter.opacity : 1;
        if (!face.hasMap(MapKind::Smoothness) && face.look().smoothness == 0) {
            seen.matter.smoothness = 0.92F;
        }
    }
    return seen;
}

} // namespace vx
