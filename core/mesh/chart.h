#pragma once

#include "core/base/hash.h"
#include "core/mesh/export_mesh.h"
#include "core/model/surface.h"

namespace vx {

/// One texel of every map of an atlas page.
struct Texel {
    Color color{0, 0, 0, 0};
    std::uint8_t metallic = 0;
    std::uint8_t smoothness = 0;
    std::uint16_t glow : 15 = 0;
    /// False where a chart covers no face. On Windows, bit-fields share bytes only if they have one type.
    std::uint16_t used : 1 = 0;

    static Texel of(const FaceLook& look, Color shown) { return {shown, look.metallic, look.smoothness, look.glow, 1}; }
    bool operator==(const Texel& other) const {
        return std::bit_cast<std::uint64_t>(*this) == std::bit_cast<std::uint64_t>(other);
    }
};

/// The colours of some faces, to go into an atlas. It does not own its texels, which run along u first.
struct Chart {
    const Texel* texels = nullptr;
    glm::ivec2 size{1};
    AlphaMode alpha = AlphaMode::Opaque;
    std::uint16_t refraction = usualRefraction;
    std::uint64_t hash = 0;
    /// As many texels follow, whose colours are FaceLook::relief. Few charts need them, so no Texel has room for it.
    bool hasRelief = false;

    std::span<const Texel> all() const { return {texels, static_cast<std::size_t>(size.x) * size.y}; }
    Chart relief() const { return {texels + (hasRelief ? all().size() : 0), size}; }
    bool operator==(const Chart& other) const {
        return hash == other.hash && size == other.size && alpha == other.alpha && refraction == other.refraction &&
               hasRelief == other.hasRelief && std::ranges::equal(all(), other.all()) &&
               (!hasRelief || std::ranges::equal(relief().all(), other.relief().all()));
    }
};

struct ChartHash {
    std::size_t operator()(const Chart& chart) const { return chart.hash; }
};

} // namespace vx
