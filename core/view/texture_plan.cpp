#include "core/view/texture_plan.h"

#include <bit>
#include <set>

namespace vx {
namespace {

constexpr int largestLowSide = 64;
/// The high tier shrinks its slices rather than hold fewer than the maps of one face.
constexpr int fewestHighLayers = sliceKindCount;

/// Whether a slice of this side shows every texel of an image, each at one size or nearly.
bool showsWhole(int side, glm::ivec2 size) {
    const auto fits = [side](int texels) { return side % texels == 0 || side >= 2 * texels; };
    return fits(size.x) && fits(size.y);
}

int sideFor(glm::ivec2 size) {
    const int side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(size.x, size.y))));
    return showsWhole(side, size) || side > 256 ? side : 2 * side;
}

bool hasMixedSizes(const ImageLibrary& images, const ProfileFace& face) {
    std::set<std::pair<int, int>> sizes;
    for (const ImageRef& map : face.maps) {
        if (const Texture texture = images.texture(map)) {
            sizes.emplace(texture.rect.width, texture.rect.height);
        }
    }
    return sizes.size() > 1;
}

} // namespace

int TexturePlan::Tier::find(const SliceSource& source) const {
    const auto found = layerOf.find(source);
    return found != layerOf.end() ? found->second : -1;
}

bool TexturePlan::setProject(const Project& project, const SurfaceIds& ids, const TextureLimits& limits) {
    if (project.images.sameAs(images_) && project.profiles.sameAs(profiles_) && limits == limits_ &&
        ids.count() == surfaces_.size()) {
        return false;
    }
    surfaces_.assign(ids.count(), {});
    slices_.clear();
    std::set<SliceSource> known;
    std::vector<SliceSource> sources;
    for (const Profile& profile : project.profiles.all()) {
        for (int place = 0; place < faceSlotCount * sliceKindCount; ++place) {
            const auto slot = static_cast<FaceSlot>(place / sliceKindCount);
            const auto kind = static_cast<SliceKind>(place % sliceKindCount);
            const auto& face = profile.face(slot);
            const auto source = face ? SliceSource::of(project.images, *face, kind) : std::nullopt;
            if (!source) {
                continue;
            }
            surfaces_[ids.of(*face)][place % sliceKindCount] = source;
            if (known.insert(*source).second) {
                sources.push_back(*source);
                slices_.push_back(
                    {*source, {profile.id, slot, kind, source->size(), 0, 0, hasMixedSizes(project.images, *face)}});
            }
        }
    }
    for (Tier& tier : tiers_) {
        std::erase_if(tier.layerOf, [&](const auto& entry) { return !known.contains(entry.first); });
    }
    layOut(sources, limits);
    images_ = project.images;
    profiles_ = project.profiles;
    limits_ = limits;
    return true;
}

bool TexturePlan::needsHigh(const SliceSource& source) const {
    return sideFor(source.size()) > low().side;
}

void TexturePlan::layOut(const std::vector<SliceSource>& sources, const TextureLimits& limits) {
    const auto reshape = [](Tier& tier, TextureTier shape) {
        if (tier.shape != shape) {
            tier = {shape};
        }
    };
    int largest = 1;
    for (const SliceSource& source : sources) {
        largest = std::max(largest, sideFor(source.size()));
    }
    TextureTier small{std::min(largest, largestLowSide), std::min(static_cast<int>(sources.size()), limits.maxLayers)};
    while (small.side > 1 && small.bytes() > limits.budget / 2) {
        small.side /= 2;
    }
    reshape(tiers_[0], small);
    tiers_[0].wanted.assign(sources.begin(), sources.begin() + small.layers);

    const auto needy =
        static_cast<int>(std::ranges::count_if(sources, [&](const SliceSource& source) { return needsHigh(source); }));
    const std::int64_t room = limits.budget - small.bytes();
    TextureTier large{std::min(largest, limits.maxSide), std::min(needy, fewestHighLayers)};
    while (large.side > small.side && large.bytes() > room) {
        large.side /= 2;
    }
    large.layers = static_cast<int>(std::min<std::int64_t>({needy, limits.maxLayers, room / sliceBytes(large.side)}));
    reshape(tiers_[1], large.side > small.side && large.layers > 0 ? large : TextureTier{});
    tiers_[1].wanted.clear();
}

void TexturePlan::prefer(std::span<const std::uint32_t> surfaces) {
    std::vector<SliceSource>& wanted = tiers_[1].wanted;
    wanted.clear();
    std::set<SliceSource> chosen;
    for (const std::uint32_t surface : surfaces) {
        for (const auto& source : surfaces_[surface]) {
            if (std::ssize(wanted) == high().layers) {
                return;
            }
            if (source && needsHigh(*source) && chosen.insert(*source).second) {
                wanted.push_back(*source);
            }
        }
    }
}

std::optional<TexturePlan::Upload> TexturePlan::takeUpload(bool high) {
    Tier& tier = tiers_[high ? 1 : 0];
    const auto next =
        std::ranges::find_if(tier.wanted, [&](const SliceSource& source) { return tier.find(source) < 0; });
    if (next == tier.wanted.end()) {
        return std::nullopt;
    }
    if (std::ssize(tier.layerOf) == tier.shape.layers) {
        tier.layerOf.erase(std::ranges::find_if(tier.layerOf, [&](const auto& entry) {
            return std::ranges::find(tier.wanted, entry.first) == tier.wanted.end();
        }));
    }
    std::vector<bool> taken(tier.shape.layers);
    for (const auto& [source, layer] : tier.layerOf) {
        taken[layer] = true;
    }
    const auto layer = static_cast<int>(std::find(taken.begin(), taken.end(), false) - taken.begin());
    tier.layerOf[*next] = layer;
    return Upload{high, layer, next->levels(tier.shape.side)};
}

bool TexturePlan::hasWaiting() const {
    return std::ranges::any_of(tiers_[1].wanted, [&](const SliceSource& source) { return tiers_[1].find(source) < 0; });
}

std::vector<glm::vec4> TexturePlan::table() const {
    std::vector<glm::vec4> rows;
    for (const auto& surface : surfaces_) {
        for (const auto& source : surface) {
            if (!source) {
                rows.emplace_back(-1, -1, 1, 1);
                continue;
            }
            const int full = tiers_[1].find(*source);
            rows.emplace_back(tiers_[0].find(*source), full,
                              glm::min(source->size(), full >= 0 ? high().side : low().side));
        }
    }
    return rows;
}

TextureReport TexturePlan::report() const {
    TextureReport report{{}, low(), high()};
    for (auto [source, slice] : slices_) {
        for (const Tier& tier : tiers_) {
            if (tier.find(source) >= 0) {
                slice.residentSide = tier.shape.side;
                slice.bytes += sliceBytes(tier.shape.side);
            }
        }
        report.slices.push_back(slice);
    }
    return report;
}

} // namespace vx
