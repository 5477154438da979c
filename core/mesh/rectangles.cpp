#include "core/mesh/rectangles.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace vx {

std::span<const PlaneRect> RectangleSplitter::split(const Region& region) {
    findChords(region);
    matchChords();
    stackRuns(region);
    return rectangles_;
}

void RectangleSplitter::findChords(const Region& region) {
    cuts_.clear();
    crossings_.clear();
    firstCrossing_.assign(1, 0);
    active_.clear();
    for (int line = 1; line < region.lineCount(); ++line) {
        nextActive_.clear();
        auto next = active_.begin();
        forEachOverlap(region.runsAfter(line - 1), region.runsAfter(line), [&](RowRun before, RowRun after) {
            const int low = std::max(before.start, after.start);
            const int high = std::min(before.end, after.end);
            const bool chord = before.start != after.start && before.end != after.end;
            const auto meet = [&](int cut) {
                if (chord) {
                    crossings_.push_back(cut);
                }
            };
            const auto startCut = [&](int u) {
                nextActive_.push_back(static_cast<int>(cuts_.size()));
                meet(nextActive_.back());
                cuts_.push_back({u, line});
            };
            if (before.start > after.start) {
                startCut(low);
            }
            // Cuts that no overlap reaches have run into a wall.
            for (; next != active_.end() && cuts_[*next].u <= high; ++next) {
                Cut& cut = cuts_[*next];
                if (cut.u < low) {
                    continue;
                }
                meet(*next);
                if (cut.u == low || cut.u == high) {
                    cut.lastLine = line;
                } else {
                    nextActive_.push_back(*next);
                }
            }
            if (before.end < after.end) {
                startCut(high);
            }
            if (static_cast<int>(crossings_.size()) > firstCrossing_.back()) {
                firstCrossing_.push_back(static_cast<int>(crossings_.size()));
            }
        });
        std::swap(active_, nextActive_);
    }
}

void RectangleSplitter::matchChords() {
    partnerOfChord_.assign(firstCrossing_.size() - 1, -1);
    for (int chord = 0; chord < std::ssize(partnerOfChord_); ++chord) {
        searchFrom(chord);
    }
}

/// Looks, breadth first, for a path that enlarges the matching. What a failed search reached can never be on such a
/// path, so it stays marked and no later search enters it.
void RectangleSplitter::searchFrom(int chord) {
    queue_.assign(1, chord);
    reached_.clear();
    for (std::size_t head = 0; head < queue_.size(); ++head) {
        const int from = queue_[head];
        for (int crossing = firstCrossing_[from]; crossing < firstCrossing_[from + 1]; ++crossing) {
            int index = crossings_[crossing];
            Cut& cut = cuts_[index];
            if (cut.lastLine < 0 || cut.reachedFrom >= 0) {
                continue;
            }
            cut.reachedFrom = from;
            reached_.push_back(index);
            if (cut.partner >= 0) {
                queue_.push_back(cut.partner);
                continue;
            }
            while (index >= 0) {
                cuts_[index].partner = cuts_[index].reachedFrom;
                index = std::exchange(partnerOfChord_[cuts_[index].partner], index);
            }
            for (const int each : reached_) {
                cuts_[each].reachedFrom = -1;
            }
            return;
        }
    }
}

void RectangleSplitter::stackRuns(const Region& region) {
    std::erase_if(cuts_, [](const Cut& cut) { return !cut.chosen(); });
    rectangles_.clear();
    active_.clear();
    open_.clear();
    int unstarted = 0;
    for (int line = 0; line + 1 < region.lineCount(); ++line) {
        // The cuts are in order of line and then of u, so those that start here merge into the active ones.
        nextActive_.clear();
        const auto startCutsBefore = [&](int u) {
            for (; unstarted < std::ssize(cuts_) && cuts_[unstarted].firstLine == line && cuts_[unstarted].u < u;
                 ++unstarted) {
                nextActive_.push_back(unstarted);
            }
        };
        for (const int cut : active_) {
            if (cuts_[cut].lastLine > line) {
                startCutsBefore(cuts_[cut].u);
                nextActive_.push_back(cut);
            }
        }
        startCutsBefore(std::numeric_limits<int>::max());
        std::swap(active_, nextActive_);

        const int top = region.lineV(line);
        const int bottom = region.lineV(line + 1);
        nextOpen_.clear();
        auto above = open_.begin();
        const auto addPiece = [&](int start, int end) {
            while (above != open_.end() && rectangles_[*above].low.x < start) {
                ++above;
            }
            if (above != open_.end() && rectangles_[*above].low.x == start && rectangles_[*above].high.x == end) {
                rectangles_[*above].high.y = bottom;
                nextOpen_.push_back(*above);
            } else {
                nextOpen_.push_back(static_cast<int>(rectangles_.size()));
                rectangles_.push_back({{start, top}, {end, bottom}});
            }
        };
        auto cut = active_.begin();
        for (RowRun run : region.runsAfter(line)) {
            for (; cut != active_.end() && cuts_[*cut].u < run.end; ++cut) {
                addPiece(run.start, cuts_[*cut].u);
                run.start = cuts_[*cut].u;
            }
            addPiece(run.start, run.end);
        }
        std::swap(open_, nextOpen_);
    }
}

} // namespace vx
