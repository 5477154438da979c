#pragma once

#include "core/mesh/plane.h"

#include <span>
#include <vector>

namespace vx {

/// Cells of one row, from `start` up to `end`.
struct RowRun {
    int start = 0;
    int end = 0;

    bool operator==(const RowRun&) const = default;
};

/// A set of cells in a plane, stored by its outline: the lines along u where anything changes, each with the runs that
/// hold from there to the next line. Its size follows the detail, not the area.
class Region {
public:
    void clear() {
        lines_.clear();
        runs_.clear();
    }

    /// Lines come in ascending v, and the last one has no runs.
    void startLine(int v) { lines_.push_back({v, runs_.size()}); }
    /// Runs come in ascending u. One that touches the last is joined to it.
    void addRun(int start, int end) {
        if (runs_.size() > lines_.back().firstRun && runs_.back().end == start) {
            runs_.back().end = end;
        } else {
            runs_.push_back({start, end});
        }
    }

    int lineCount() const { return static_cast<int>(lines_.size()); }
    int lineV(int line) const { return lines_[line].v; }
    /// Line -1 has none.
    std::span<const RowRun> runsAfter(int line) const {
        if (line < 0) {
            return {};
        }
        const std::size_t end = line + 1 < lineCount() ? lines_[line + 1].firstRun : runs_.size();
        return {runs_.data() + lines_[line].firstRun, runs_.data() + end};
    }

private:
    struct Line {
        int v = 0;
        std::size_t firstRun = 0;
    };

    std::vector<Line> lines_;
    std::vector<RowRun> runs_;
};

/// Calls `visit(before, after)` for each pair of runs that share a column across a line, in ascending u.
template <class Visit>
void forEachOverlap(std::span<const RowRun> before, std::span<const RowRun> after, const Visit& visit) {
    auto a = before.begin();
    auto b = after.begin();
    while (a != before.end() && b != after.end()) {
        if (a->start < b->end && b->start < a->end) {
            visit(*a, *b);
        }
        ++(a->end < b->end ? a : b);
    }
}

} // namespace vx
