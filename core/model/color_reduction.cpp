#include "core/model/color_reduction.h"

#include <queue>

#include <cmath>
#include <limits>
#include <map>
#include <set>

namespace vx {
namespace {

struct ColorUse {
    /// Its place among the colours.
    int place = 0;
    /// With its opacity as alpha.
    Color color;
    Route route = Route::Inherit;
    std::int64_t cells = 0;
    /// The use that took its cells, or -1.
    int heir = -1;
};

struct ColorPair {
    int distance = 0;
    int first = 0;
    int second = 0;

    auto operator<=>(const ColorPair&) const = default;
};

/// `uses` is sorted by green, so the search can stop once green alone is too far.
ColorPair nearestRemaining(const std::vector<ColorUse>& uses, int first) {
    constexpr int otherRoute = 1 << 20; // A change of route swaps the texture: worse than any change of colour.
    ColorPair best{std::numeric_limits<int>::max(), first, first};
    const ColorUse& own = uses[first];
    for (const int step : {-1, 1}) {
        for (int second = first + step; second >= 0 && second < std::ssize(uses); second += step) {
            const ColorUse& other = uses[second];
            if (colorDistance({0, own.color.g}, {0, other.color.g}) >= best.distance) {
                break;
            }
            if (other.heir < 0) {
                best =
                    std::min(best, {colorDistance(own.color, other.color) + (own.route != other.route ? otherRoute : 0),
                                    first, second});
            }
        }
    }
    return best;
}

/// Merges the nearest pair, again and again. The rarer colour of a pair gives way.
void mergePairs(std::vector<ColorUse>& uses, int excess) {
    if (excess <= 0) {
        return;
    }
    std::ranges::stable_sort(uses, {}, [](const ColorUse& use) { return use.color.g; });

    std::priority_queue<ColorPair, std::vector<ColorPair>, std::greater<>> pairs;
    for (int first = 0; first < std::ssize(uses); ++first) {
        pairs.push(nearestRemaining(uses, first));
    }
    for (int merged = 0; merged < excess;) {
        const auto [distance, first, second] = pairs.top();
        pairs.pop();
        if (uses[first].heir < 0 && uses[second].heir < 0) {
            const auto [loser, winner] =
                uses[first].cells < uses[second].cells ? std::pair(first, second) : std::pair(second, first);
            uses[loser].heir = winner;
            uses[winner].cells += uses[loser].cells;
            ++merged;
        }
        if (uses[first].heir < 0) {
            pairs.push(nearestRemaining(uses, first));
        }
    }
}

} // namespace

PaletteColor paletteColorOf(Color pixel) {
    return {.color = {pixel.r, pixel.g, pixel.b}, .finish = {std::round(pixel.a / 0.255) / 1000}};
}

std::vector<int> reduceColors(std::span<const PaletteColor> colors, std::span<const std::int64_t> uses, int most) {
    // Merging pair by pair is slow for many colours, so first the commonest of each small cube stands for the cube.
    constexpr std::size_t mergeable = 3000;
    const int count = static_cast<int>(colors.size());
    std::vector<int> standIn(count);
    std::map<std::uint64_t, std::pair<int, std::int64_t>> cubes;
    for (int dropped = 0; dropped == 0 || cubes.size() > mergeable; ++dropped) {
        const auto cubeOf = [&](int index) -> std::uint64_t {
            Color color = colors[index].color;
            color.a = static_cast<std::uint8_t>(colors[index].finish.opacity * 255);
            return dropped == 0 ? index : color.packed() & (0xFFU << dropped & 0xFFU) * 0x01010101U;
        };
        cubes.clear();
        for (int index = 0; index < count && cubes.size() <= mergeable; ++index) {
            auto& [commonest, total] = cubes.try_emplace(cubeOf(index), index, 0).first->second;
            commonest = uses[index] > uses[commonest] ? index : commonest;
            total += uses[index];
        }
        for (int index = 0; index < count && cubes.size() <= mergeable; ++index) {
            standIn[index] = cubes[cubeOf(index)].first;
        }
    }

    std::vector<ColorUse> merged;
    for (const auto& [cube, content] : cubes) {
        const PaletteColor& swatch = colors[content.first];
        merged.push_back({content.first, swatch.color, swatch.route, content.second});
        merged.back().color.a = static_cast<std::uint8_t>(std::lround(swatch.finish.opacity * 255));
    }
    mergePairs(merged, static_cast<int>(merged.size()) - std::max(most, 1));
    std::vector<int> lastHeir(count);
    for (const ColorUse& use : merged) {
        const ColorUse* last = &use;
        while (last->heir >= 0) {
            last = &merged[last->heir];
        }
        lastHeir[use.place] = last->place;
    }
    for (int& index : standIn) {
        index = lastHeir[index];
    }
    return standIn;
}

} // namespace vx
