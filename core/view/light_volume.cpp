#include "core/view/light_volume.h"

#include "core/base/limits.h"
#include "core/edit/change_set.h"

#include <utility>

namespace vx {
namespace {

/// Daylight fades over this many blocks from the open sky.
constexpr int skyReach = 12;
constexpr int lampReach = 14;
constexpr std::size_t mostSources = 256;

/// A half block or a stair takes light, and passes none on.
enum class Passage : std::uint8_t { Open, Ending, Closed };

Passage passageOf(const ResolvedBlock& block) {
    if (block.render != RenderMode::Opaque || block.hasGlass ||
        5 * block.shape->filledCount() < 2 * block.shape->cellCount()) {
        return Passage::Open;
    }
    return block.shape->full() ? Passage::Closed : Passage::Ending;
}

/// Joins those that lie close together, as in a lake of lava, until few enough are left.
void thinOut(std::vector<LightSource>& sources) {
    for (int shift = 1; sources.size() > mostSources; ++shift) {
        std::map<glm::ivec3, LightSource, PositionLess> joined;
        for (const LightSource& source : sources) {
            const auto [known, isNew] = joined.try_emplace(glm::ivec3(glm::floor(source.position)) >> shift, source);
            // The highest is the likeliest to lie in the open.
            const glm::vec3 color = isNew ? source.color : known->second.color + source.color * std::exp2f(-shift);
            known->second = source.position.y > known->second.position.y ? source : known->second;
            known->second.color = color;
        }
        sources.assign(std::views::values(joined).begin(), std::views::values(joined).end());
    }
}

class LightSpreader {
public:
    /// A closed shell lies around the blocks, so that no step needs a test of bounds.
    explicit LightSpreader(const Box& blocks)
        : blocks_(blocks), size_(blocks.size() + 2),
          steps_{1, -1, size_.x, -size_.x, size_.x * size_.z, -size_.x * size_.z},
          passages_(static_cast<std::size_t>(size_.x) * size_.y * size_.z, Passage::Closed), sky_(passages_.size()) {}

    void readBlocks(const Project& project, const Grid& grid, const Box& shown) {
        blocks_.forEach([&](glm::ivec3 at) { passages_[indexOf(at)] = Passage::Open; });
        // What lies above the volume shades it too.
        std::vector<bool> roofed(static_cast<std::size_t>(size_.x) * size_.z);
        const BlockResolver resolver(project);
        Box shaft = blocks_;
        shaft.high.y = std::min(std::max(shaft.high.y, grid.bounds().high.y), shaft.high.y + Ground::deepestStratum);
        shaft = shaft.intersected(shown);
        shaft.coarsened(chunkShift).forEach([&](glm::ivec3 position) {
            const Chunk* chunk = grid.chunkAt(position);
            std::vector<Passage> byEntry{Passage::Open};
            for (const Block& block : chunk != nullptr ? chunk->key() : std::span<const Block>()) {
                byEntry.push_back(passageOf(resolver.resolve(block)));
            }
            (chunk != nullptr ? chunk->bounds().moved(position * chunkSide).intersected(shaft) : Box{})
                .forEach([&](glm::ivec3 at) {
                    const Passage passage = byEntry[chunk->entry(Chunk::indexOf(at))];
                    if (at.y < blocks_.high.y) {
                        passages_[indexOf(at)] = passage;
                    } else if (passage != Passage::Open) {
                        roofed[indexOf({at.x, blocks_.low.y - 1, at.z})] = true;
                    }
                });
        });
        const bool openBelow = blocks_.low.y < grid.bounds().low.y;
        Box{blocks_.low, {blocks_.high.x, blocks_.low.y + 1, blocks_.high.z}}.forEach([&](glm::ivec3 at) {
            if (!roofed[indexOf(at) - steps_[4]]) {
                shineFrom(indexOf({at.x, blocks_.high.y - 1, at.z}), steps_[5]);
            }
            if (openBelow) { // The underside of a level is no cave.
                sky_[indexOf(at)] = skyReach;
            }
        });
    }

    void spreadSky() {
        std::vector<int> front;
        for (int index = 0; index < std::ssize(sky_); ++index) {
            if (sky_[index] == 0 && passages_[index] != Passage::Closed && std::ranges::any_of(steps_, [&](int step) {
                    return sky_[index + step] == skyReach && passages_[index + step] == Passage::Open;
                })) {
                front.push_back(index);
            }
        }
        for (const int index : front) {
            sky_[index] = skyReach - 1;
        }
        for (std::size_t next = 0; next < front.size(); ++next) {
            const int from = front[next];
            for (const int step : steps_) {
                if (passages_[from] == Passage::Open && sky_[from] > 1 && sky_[from + step] == 0 &&
                    passages_[from + step] != Passage::Closed) {
                    sky_[from + step] = sky_[from] - 1;
                    front.push_back(from + step);
                }
            }
        }
    }

    void shine(const LightSource& source) {
        lamps_.resize(passages_.size());
        reached_.resize(passages_.size());
        ++sourceNumber_;
        const float peak = std::max({source.color.r, source.color.g, source.color.b});
        const float reach = std::clamp(std::sqrt(peak / 0.008F), 2.0F, float{lampReach});
        struct Step {
            glm::ivec3 at;
            int taken;
        };
        std::vector<Step> front{{glm::floor(source.position), 0}};
        reached_[indexOf(front[0].at)] = sourceNumber_;
        for (std::size_t next = 0; next < front.size(); ++next) {
            const auto [at, taken] = front[next];
            const glm::vec3 way = glm::dvec3(at) + 0.5 - source.position;
            // Light that has gone round a corner has come further than it seems.
            const glm::ivec3 straight = glm::abs(at - front[0].at);
            const float distance = glm::length(way) + static_cast<float>(taken - straight.x - straight.y - straight.z);
            if (distance >= reach) {
                continue;
            }
            const float aim = source.cone > -1 && taken > 0 ? glm::dot(glm::normalize(way), source.direction) : 1;
            const float fade = 1 - std::pow(distance / reach, 4.0F);
            lamps_[indexOf(at)] += source.color * fade *
                                   glm::smoothstep(source.cone - 0.08F, std::min(source.cone + 0.08F, 1.0F), aim) /
                                   (distance * distance + 1);
            for (const Direction side : allDirections) {
                const int beside = indexOf(at + normalOf(side));
                if ((taken == 0 || passages_[indexOf(at)] == Passage::Open) && passages_[beside] != Passage::Closed &&
                    std::exchange(reached_[beside], sourceNumber_) != sourceNumber_) {
                    front.push_back({at + normalOf(side), taken + 1});
                }
            }
        }
    }

    LightVolume volume() const {
        LightVolume volume{blocks_, std::vector<glm::u8vec4>(2 * blocks_.volume())};
        const int width = blocks_.size().x;
        bool plain = lamps_.empty();
        std::size_t texel = 0;
        blocks_.forEach([&](glm::ivec3 at) {
            const int index = indexOf(at);
            if (passages_[index] != Passage::Closed) {
                const glm::vec3 lamp = lamps_.empty() ? glm::vec3(0) : lamps_[index] / LightVolume::brightest;
                volume.texels[texel] = glm::vec4(glm::sqrt(glm::min(lamp, 1.0F)) * 255.0F, 255);
                // The first steps in from the sky take none of it, so that eaves and steps keep their look.
                const int lacking = std::max(skyReach - 2 - sky_[index], 0) * 255 / (skyReach - 2);
                volume.texels[texel + width].r = static_cast<std::uint8_t>(lacking);
                plain = plain && lacking == 0;
            }
            texel += at.x + 1 == blocks_.high.x ? width + 1 : 1;
        });
        return plain ? LightVolume{} : volume;
    }

private:
    int indexOf(glm::ivec3 block) const {
        const glm::ivec3 at = block - blocks_.low + 1;
        return at.x + size_.x * (at.z + size_.z * at.y);
    }

    void shineFrom(int index, int step) {
        for (; passages_[index] != Passage::Closed; index += step) {
            sky_[index] = skyReach;
            if (passages_[index] == Passage::Ending) {
                return;
            }
        }
    }

    Box blocks_;
    glm::ivec3 size_;
    std::array<int, 6> steps_;
    std::vector<Passage> passages_;
    /// 0 where none has come, and skyReach under the open sky.
    std::vector<std::uint8_t> sky_;
    std::vector<glm::vec3> lamps_;
    /// The last source that came to each block.
    std::vector<std::uint16_t> reached_;
    std::uint16_t sourceNumber_ = 0;
};

/// The blocks that are lit while the view looks at this point. It stays the same while the point moves a little.
Box litBlocks(const Box& all, glm::dvec3 focus) {
    constexpr glm::ivec3 largest(112, 64, 112);
    const glm::ivec3 size = glm::min(all.size(), largest);
    const glm::ivec3 middle = glm::round(glm::clamp(focus, glm::dvec3(all.low), glm::dvec3(all.high)) / 16.0) * 16.0;
    const glm::ivec3 low = glm::clamp(middle - size / 2, all.low, all.high - size);
    return {low, low + size};
}

} // namespace

bool LevelLight::update(const Project& project, AssetId asset, const Bounds& bounds, glm::dvec3 focus,
                        const std::optional<Box>& visible) {
    constexpr double farthest = 4.0 * limits::blockCoordinate;
    const Box drawn{glm::floor(glm::clamp(bounds.low, -farthest, farthest)),
                    glm::ceil(glm::clamp(bounds.high, -farthest, farthest))};
    const Box window =
        project.levels.find(asset) != nullptr && !drawn.empty() ? litBlocks(drawn.grown(lampReach), focus) : Box{};
    const bool moved = std::exchange(place_, {asset, window, visible}) != std::tuple(asset, window, visible);
    if (ChangeSet::between(std::exchange(project_, project), project).empty() && !moved) {
        return false;
    }
    if (window.empty()) {
        return !std::exchange(volume_, {}).blocks.empty();
    }
    const Scene scene = sceneOf(project, asset);
    std::vector<LightSource> sources = finder_.sourcesIn(project, scene, window);
    thinOut(sources);
    Box needed = drawn.grown(2);
    for (const LightSource& source : sources) {
        needed = needed.united(Box::around(glm::floor(source.position)));
    }
    if (needed.intersected(window).empty()) {
        return !std::exchange(volume_, {}).blocks.empty();
    }
    LightSpreader spreader(needed.intersected(window));
    spreader.readBlocks(project, scene.grid,
                        visible ? visible->coarsened(project.settings.cellShift()) : scene.grid.bounds());
    spreader.spreadSky();
    for (const LightSource& source : sources) {
        spreader.shine(source);
    }
    const bool hadAny = !std::exchange(volume_, spreader.volume()).blocks.empty();
    return hadAny || !volume_.blocks.empty();
}

} // namespace vx
