#include "core/model/palette.h"

#include <queue>

#include <cmath>
#include <limits>
#include <map>

namespace vx {
namespace {

struct ColorUse {
    CellValue value = 0;
    /// With its opacity as alpha.
    Color color;
    Route route = Route::Inherit;
    int cells = 0;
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

} // namespace

int mergeNearestColors(std::span<CellValue> cells, std::span<const PaletteColor> colors, int most) {
    std::map<CellValue, int> counts;
    for (const CellValue value : cells) {
        if (value > ownMaterial) {
            ++counts[value];
        }
    }
    const int excess = static_cast<int>(counts.size()) - std::max(most, 1);
    if (excess <= 0) {
        return 0;
    }
    std::vector<ColorUse> uses;
    for (const auto& [value, count] : counts) {
        const PaletteColor& swatch = colors[value - 1];
        uses.push_back({value, swatch.color, swatch.route, count});
        uses.back().color.a = static_cast<std::uint8_t>(std::lround(swatch.finish.opacity * 255));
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

    std::map<CellValue, CellValue> replacement;
    for (const ColorUse& use : uses) {
        const ColorUse* last = &use;
        while (last->heir >= 0) {
            last = &uses[last->heir];
        }
        replacement[use.value] = last->value;
    }
    for (CellValue& value : cells) {
        if (value > ownMaterial) {
            value = replacement[value];
        }
    }
    return excess;
}

} // namespace vx
