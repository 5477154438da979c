#pragma once

#include "core/base/progress.h"
#include "core/light/path_walker.h"
#include "core/light/vantage.h"

namespace vx {

/// Gathers the light of some rows of a picture. What it holds depends neither on the number of threads, nor on the
/// steps in which it was exposed.
class Film {
public:
    static constexpr int tileSide = 8;

    struct Plan {
        glm::ivec2 size{1};
        /// The most that a pixel gets.
        int samples = 1;
        /// Parts of the picture with little noise get fewer.
        bool adaptive = true;
        /// Another one gives other noise.
        int seed = 0;

        bool operator==(const Plan&) const = default;
    };

    /// The first row is a multiple of tileSide.
    Film(std::shared_ptr<const LitScene> lit, const Vantage& vantage, const Plan& plan, int firstRow, int rows);
    Film(std::shared_ptr<const LitScene> lit, const Vantage& vantage, const Plan& plan)
        : Film(std::move(lit), vantage, plan, 0, plan.size.y) {}

    /// Goes on, on every core, until pixels have this many samples or all that they need. It can go on after a cancel.
    void expose(int samples, const Progress& progress = {});

    /// Of its own rows.
    glm::ivec2 size() const { return size_; }
    int samplesAt(int x, int y) const { return tiles_[y / tileSide * columns_ + x / tileSide].samples; }
    PixelLight meanAt(int x, int y) const;
    /// The variance of PixelLight::level() of that mean, going by how it moved when the samples last doubled. Well
    /// spread samples leave much less than their own variance would say. Nullopt while there are too few.
    std::optional<float> varianceAt(int x, int y) const;
    /// Of all pixels together.
    std::int64_t countSamples() const;

private:
    struct Tile {
        int samples = 0;
        bool settled = false;
    };

    /// A pixel when its samples last doubled.
    struct Milestone {
        float brightness = 0;
        float level = 0;
        /// The square of the level's change, times the samples.
        float spread = 0;
    };

    Box pixelsOf(int tile) const;
    void exposeTile(int tile, int samples, PathWalker& walker, const Progress& progress);
    /// Compares the tile with how it was at half its samples, and says whether it has enough.
    bool passMilestone(int tile);

    std::shared_ptr<const LitScene> lit_;
    VantageRays rays_;
    bool parallel_;
    Plan plan_;
    int firstRow_;
    glm::ivec2 size_;
    int columns_;
    std::vector<Tile> tiles_;
    std::vector<PixelLight> sums_;
    std::vector<Milestone> milestones_;
};

} // namespace vx
