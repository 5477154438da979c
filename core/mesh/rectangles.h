#pragma once

#include "core/mesh/region.h"

namespace vx {

/// Splits regions into the fewest rectangles possible. Keep one for many regions: it holds the working memory.
///
/// Each concave corner needs a cut, and a chord, which joins two of them in a straight line, serves both. So the best
/// split uses the most chords that do not meet. Only crosswise chords meet, which makes that a bipartite matching.
/// Cutting along the chosen v chords and then stacking equal runs makes every other cut along u by itself.
class RectangleSplitter {
public:
    /// Valid until the next call.
    std::span<const PlaneRect> split(const Region& region);

private:
    /// A cut along v from a concave corner. It is a chord if it ends at another.
    struct Cut {
        int u = 0;
        int firstLine = 0;
        /// -1 unless it is a chord.
        int lastLine = -1;
        /// The u chord that it is matched with, or -1.
        int partner = -1;
        /// The u chord from which the current search came to it, or -1.
        int reachedFrom = -1;

        /// By König's theorem, the largest free set has the v chords that no failed search reached.
        bool chosen() const { return lastLine >= 0 && reachedFrom < 0; }
    };

    void findChords(const Region& region);
    void matchChords();
    void searchFrom(int chord);
    void stackRuns(const Region& region);

    std::vector<Cut> cuts_;
    /// For each u chord, where its stretch of `crossings_` starts; then the end.
    std::vector<int> firstCrossing_;
    std::vector<int> crossings_;
    std::vector<int> partnerOfChord_;
    std::vector<int> active_;
    std::vector<int> nextActive_;
    std::vector<int> queue_;
    std::vector<int> reached_;
    std::vector<int> open_;
    std::vector<int> nextOpen_;
    std::vector<PlaneRect> rectangles_;
};

} // namespace vx
