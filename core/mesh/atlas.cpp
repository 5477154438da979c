#include "core/mesh/atlas.h"

#include "core/base/limits.h"
#include "core/mesh/materials.h"

#include <cmath>
#include <numeric>

namespace vx {
namespace {

constexpr int chartPadding = 1;

glm::ivec2 paddedSize(const Chart& chart) {
    return chart.size + 2 * chartPadding;
}

int powerOfTwoFrom(int size) {
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(size)));
}

struct PageLayout {
    glm::ivec2 size{0};
    /// How many of the charts fit.
    std::size_t count = 0;
};

/// Lays charts on shelves, tallest first: with many thousands of small ones, that packs tightly in one pass.
PageLayout layOutPage(std::span<const Chart> charts, std::span<const int> order, int page,
                      std::vector<ChartPlace>& places) {
    double area = 0;
    int widest = 0;
    for (const int index : order) {
        area += static_cast<double>(paddedSize(charts[index]).x) * paddedSize(charts[index]).y;
        widest = std::max(widest, paddedSize(charts[index]).x);
    }
    PageLayout layout;
    layout.size.x =
        powerOfTwoFrom(std::max(widest, static_cast<int>(std::min<double>(std::sqrt(area) * 1.05, limits::atlasSide))));
    glm::ivec2 cursor(0);
    int bottom = 0;
    for (const int index : order) {
        const glm::ivec2 size = paddedSize(charts[index]);
        if (cursor.x + size.x > layout.size.x) {
            cursor = {0, bottom};
        }
        if (cursor.y + size.y > limits::atlasSide) {
            break;
        }
        places[index] = {page, cursor + chartPadding};
        cursor.x += size.x;
        bottom = std::max(bottom, cursor.y + size.y);
        ++layout.count;
    }
    layout.size.y = powerOfTwoFrom(bottom);
    return layout;
}

template <class ColorOf>
ImagePtr paintPage(std::span<const Chart> charts, std::span<const int> onPage, const std::vector<ChartPlace>& places,
                   glm::ivec2 size, bool ofRelief, const ColorOf& colorOf) {
    const auto planeOf = [&](int index) { return ofRelief ? charts[index].relief() : charts[index]; };
    // The spare room takes a colour that is there anyway: it adds none to a PNG's table, and no black to the mipmaps.
    Image image(size.x, size.y, colorOf(planeOf(onPage.back()).texels[0]));
    for (const int index : onPage) {
        const Chart chart = planeOf(index);
        const glm::ivec2 corner = places[index].corner;
        for (int y = -chartPadding; y < chart.size.y + chartPadding; ++y) {
            const Texel* source = chart.texels + std::clamp(y, 0, chart.size.y - 1) * chart.size.x;
            Color* target = &image.at(corner.x, corner.y + y);
            std::transform(source, source + chart.size.x, target, colorOf);
            std::fill_n(target - chartPadding, chartPadding, target[0]);
            std::fill_n(target + chart.size.x, chartPadding, target[chart.size.x - 1]);
        }
    }
    return std::make_shared<const Image>(std::move(image));
}

MeshMaterial materialOfPage(std::span<const Chart> charts, std::span<const int> onPage,
                            const std::vector<ChartPlace>& places, glm::ivec2 size) {
    Texel any;
    for (const int index : onPage) {
        for (const Texel& texel : charts[index].all()) {
            any.glow = std::max<std::uint16_t>(any.glow, texel.glow);
            any.metallic |= texel.metallic;
            any.smoothness |= texel.smoothness;
        }
    }
    MeshMaterial material{.alpha = charts[onPage.front()].alpha,
                          .emissionPower = powerFor(any.glow),
                          .refraction = charts[onPage.front()].refraction / 100.0};
    material.plain = std::ranges::all_of(onPage, [&](int index) { return charts[index].size == glm::ivec2(1); });
    const auto paint = [&](MapKind map, bool needed, const auto& colorOf) {
        if (needed) {
            material.maps[static_cast<int>(map)] =
                paintPage(charts, onPage, places, size, map == MapKind::Normal || map == MapKind::Occlusion, colorOf);
        }
    };
    paint(MapKind::Color, true, [](const Texel& texel) { return texel.color; });
    paint(MapKind::Emission, any.glow != 0,
          [&](const Texel& texel) { return glowOf(texel.color, texel.glow, material.emissionPower); });
    paint(MapKind::Metallic, any.metallic != 0, [](const Texel& texel) { return greyOf(texel.metallic); });
    paint(MapKind::Smoothness, any.smoothness != 0, [](const Texel& texel) { return greyOf(texel.smoothness); });
    const auto anyRelief = [&](const auto& test) {
        return charts[onPage.front()].hasRelief && std::ranges::any_of(onPage, [&](int index) {
                   return std::ranges::any_of(charts[index].relief().all(), test, &Texel::color);
               });
    };
    paint(MapKind::Normal, anyRelief([](Color each) { return each.r != flatRelief.r || each.g != flatRelief.g; }),
          [](const Texel& texel) { return Color{texel.color.r, texel.color.g, texel.color.b}; });
    paint(MapKind::Occlusion, anyRelief([](Color each) { return each.a != 255; }),
          [](const Texel& texel) { return greyOf(texel.color.a); });
    return material;
}

} // namespace

Atlas packAtlas(std::span<const Chart> charts) {
    std::vector<int> order(charts.size());
    std::iota(order.begin(), order.end(), 0);
    const auto kindOf = [&](int index) {
        return std::tuple(charts[index].alpha, charts[index].refraction, charts[index].hasRelief);
    };
    std::ranges::stable_sort(order, {}, [&](int index) { return std::pair(kindOf(index), -charts[index].size.y); });
    Atlas atlas;
    atlas.places.resize(charts.size());
    for (std::span<const int> rest = order; !rest.empty();) {
        const auto otherKind =
            std::ranges::find_if(rest, [&](int index) { return kindOf(index) != kindOf(rest.front()); });
        const PageLayout layout =
            layOutPage(charts, {rest.begin(), otherKind}, static_cast<int>(atlas.pages.size()), atlas.places);
        atlas.pages.push_back(materialOfPage(charts, rest.first(layout.count), atlas.places, layout.size));
        rest = rest.subspan(layout.count);
    }
    return atlas;
}

} // namespace vx
