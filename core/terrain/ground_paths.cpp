#include "core/terrain/ground_paths.h"

#include "core/terrain/ground_brushes.h"

#include <numeric>

namespace vx {
namespace {

constexpr double stationSpacing = 0.25;
/// At this slope no two blocks that touch, even by a corner, differ by more than the half block that a walker steps up.
constexpr double steepestRoad = 0.3;
constexpr double riverDepth = 2;

using HeightProfile = std::vector<double>;

HeightProfile smoothedProfile(const HeightProfile& heights, int reach) {
    HeightProfile sums(heights.size() + 1);
    std::partial_sum(heights.begin(), heights.end(), sums.begin() + 1);
    HeightProfile result;
    for (int at = 0, count = static_cast<int>(heights.size()); at < count; ++at) {
        const int aside = std::min({reach, at, count - 1 - at}); // So that the ends stay.
        result.push_back((sums[at + aside + 1] - sums[at - aside]) / (2 * aside + 1));
    }
    return result;
}

/// The lowest profile of no more than a road's slope that is nowhere under this one. With a sign of -1, the reverse.
HeightProfile envelopeOf(HeightProfile heights, double sign) {
    for (int pass = 0; pass < 2; ++pass) {
        for (std::size_t at = 1; at < heights.size(); ++at) {
            heights[at] = sign * std::max(sign * heights[at], sign * heights[at - 1] - steepestRoad * stationSpacing);
        }
        std::ranges::reverse(heights);
    }
    return heights;
}

/// `water` has the height of any water at each station.
HeightProfile roadProfile(const HeightProfile& ground, HeightProfile water) {
    const HeightProfile eased = smoothedProfile(ground, 24);
    const HeightProfile filled = envelopeOf(eased, 1);
    const HeightProfile dug = envelopeOf(eased, -1);
    water = envelopeOf(std::move(water), 1);
    HeightProfile road;
    for (std::size_t at = 0; at < ground.size(); ++at) {
        double height = (filled[at] + dug[at]) / 2;
        // It meets the ground at both ends; if it is too short for that, at its start.
        for (const auto& [end, stations] : {std::pair(ground.back(), ground.size() - 1 - at), {ground.front(), at}}) {
            const double most = steepestRoad * stationSpacing * static_cast<double>(stations);
            height = std::clamp(height, end - most, end + most);
        }
        road.push_back(std::max(height, water[at] + 0.5));
    }
    return road;
}

/// The height of its water, in whole blocks.
HeightProfile riverProfile(const HeightProfile& ground, const HeightProfile& water) {
    HeightProfile river = smoothedProfile(ground, 8);
    const bool backward = ground.back() > ground.front();
    const double sea = backward ? water.front() : water.back();
    double level = std::numeric_limits<double>::infinity();
    for (std::size_t step = 0; step < river.size(); ++step) {
        const std::size_t at = backward ? river.size() - 1 - step : step;
        level = std::min(level, std::max(std::floor(river[at] - 0.25), water[at]));
        river[at] = std::max(level, sea);
    }
    return river;
}

class PathLayer {
public:
    PathLayer(Earthworks& works, const GroundPath& path)
        : works_(works), path_(path), stations_(curveThrough(path.points)), edge_(path.width / 2) {}

    void lay() {
        const auto offGround = [&](glm::dvec2 point) { return !works_.firstHeightAt(works_.nodeNear(point)); };
        stations_.erase(stations_.begin(), std::ranges::find_if_not(stations_, offGround));
        if (stations_.empty()) {
            return;
        }
        const HeightProfile heights = profile();
        for (std::size_t at = 0; at < stations_.size(); ++at) {
            // Banks need fewer stations than the strip itself.
            survey(stations_[at], heights[at], edge_ + (at % 4 == 0 || at + 1 == stations_.size() ? bankReach : 1.5));
        }
        for (const auto& [place, site] : sites_) {
            path_.kind == GroundPath::Kind::River ? digRiver({place.x, place.z}, site)
                                                  : grade({place.x, place.z}, site);
        }
    }

private:
    struct Site {
        double distance = std::numeric_limits<double>::infinity();
        /// Of the nearest station.
        double height = 0;
        /// What the banks allow.
        double lowest = -std::numeric_limits<double>::infinity();
        double highest = std::numeric_limits<double>::infinity();
        /// From the middle of the block that has this node's position.
        double blockDistance = std::numeric_limits<double>::infinity();
    };

    HeightProfile profile() {
        HeightProfile ground;
        HeightProfile water;
        for (const glm::dvec2 point : stations_) {
            const GroundColumn* column = works_.firstColumnAt(point);
            water.push_back(column != nullptr && column->isWet() ? column->shape.waterLevel : GroundColumn::dry);
            const std::optional<double> height = works_.firstHeightAt(works_.nodeNear(point));
            ground.push_back(height ? *height : ground.back());
        }
        if (path_.kind == GroundPath::Kind::Ramp) {
            const double first = ground.front();
            const double rise =
                (ground.back() - first) / static_cast<double>(std::max<std::size_t>(ground.size(), 2) - 1);
            std::ranges::generate(ground, [&, station = 0]() mutable { return first + rise * station++; });
            return ground;
        }
        std::ranges::transform(ground, water, ground.begin(), [](double a, double b) { return std::max(a, b); });
        return path_.kind == GroundPath::Kind::Road ? roadProfile(ground, water) : riverProfile(ground, water);
    }

    void survey(glm::dvec2 station, double height, double reach) {
        // A river's banks are level for a little, to hold its water.
        const double rim = edge_ + (path_.kind == GroundPath::Kind::River ? 1.5 : 0.5);
        const glm::ivec2 low = works_.nodeNear(station - reach);
        const glm::ivec2 high = works_.nodeNear(station + reach);
        Box::between({low.x, 0, low.y}, {high.x, 0, high.y}).forEach([&](glm::ivec3 place) {
            const glm::ivec2 node(place.x, place.z);
            const double distance = glm::distance(works_.pointOf(node), station);
            if (distance > reach) {
                return;
            }
            Site& site = sites_[place];
            if (distance < site.distance) {
                site.distance = distance;
                site.height = height;
            }
            site.blockDistance = std::min(site.blockDistance, glm::distance(glm::dvec2(node) + 0.5, station));
            const double bank = bankHeight(distance - rim, path_.falloff);
            site.lowest = std::max(site.lowest, height - bank);
            site.highest = std::min(site.highest, height + bank);
        });
    }

    void gradeBank(glm::ivec2 node, const Site& site) {
        if (const auto height = works_.firstHeightAt(node)) {
            const bool squeezed = site.lowest > site.highest;
            const double between =
                path_.kind == GroundPath::Kind::River ? site.lowest : (site.lowest + site.highest) / 2;
            works_.setHeight(node, squeezed ? between : std::clamp(*height, site.lowest, site.highest));
        }
    }

    void grade(glm::ivec2 node, const Site& site) {
        site.distance <= edge_ + 0.75 ? works_.setHeight(node, site.height) : gradeBank(node, site);
        if (site.blockDistance <= edge_ && path_.kind == GroundPath::Kind::Road) {
            works_.pave(node, path_.definition);
        }
    }

    void digRiver(glm::ivec2 node, const Site& site) {
        const GroundColumn* column = works_.firstColumnAt(glm::dvec2(node) + 0.5);
        if (site.distance <= edge_) {
            const double depth = site.distance < edge_ - 1 ? riverDepth : 1;
            works_.setHeight(node, std::min(works_.firstHeightAt(node).value_or(0), site.height - depth));
        } else if (column != nullptr && !column->isWet()) {
            gradeBank(node, site);
        }
        if (site.blockDistance <= edge_ + 1) {
            works_.flood(node, path_.definition, static_cast<int>(site.height));
        }
    }

    Earthworks& works_;
    const GroundPath& path_;
    std::vector<glm::dvec2> stations_;
    double edge_;
    std::unordered_map<glm::ivec3, Site, PositionHash> sites_;
};

} // namespace

std::vector<glm::dvec2> curveThrough(std::span<const glm::dvec2> points) {
    std::vector<glm::dvec2> curve(points.begin(), points.begin() + std::min<std::size_t>(points.size(), 1));
    const auto headingAt = [&](std::size_t index) {
        const glm::dvec2 way = points[std::min(index + 1, points.size() - 1)] - points[index > 0 ? index - 1 : 0];
        return way / std::max(glm::length(way), 1e-9);
    };
    for (std::size_t index = 1; index < points.size(); ++index) {
        // A Bézier curve whose handles follow the length of its own stretch, so that it never loops.
        const double length = glm::distance(points[index - 1], points[index]);
        const glm::dvec2 a = points[index - 1];
        const glm::dvec2 b = a + headingAt(index - 1) * length / 3.0;
        const glm::dvec2 d = points[index];
        const glm::dvec2 c = d - headingAt(index) * length / 3.0;
        const int steps = static_cast<int>(16 * length / stationSpacing) + 1;
        for (int step = 1; step <= steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            const glm::dvec2 middle = glm::mix(b, c, t);
            const glm::dvec2 at =
                glm::mix(glm::mix(glm::mix(a, b, t), middle, t), glm::mix(middle, glm::mix(c, d, t), t), t);
            if (const double away = glm::distance(at, curve.back()); away >= stationSpacing) {
                curve.push_back(glm::mix(curve.back(), at, stationSpacing / away));
            }
        }
    }
    return curve;
}

void layPath(Earthworks& works, const GroundPath& path) {
    PathLayer(works, path).lay();
}

} // namespace vx
