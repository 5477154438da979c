#pragma once

#include "core/model/project.h"

#include <set>

namespace vx {

/// Tells which blocks must be meshed again because something that they refer to has changed.
class LookChanges {
public:
    /// Both must outlive it.
    LookChanges(const Project& before, const Project& after);

    bool empty() const { return !everything_ && assets_.empty(); }
    bool affects(const Block& block) const;

private:
    bool paintChanged(const Shape& shape) const;

    const Project& before_;
    const Project& after_;
    bool everything_;
    std::set<AssetId> assets_;
};

} // namespace vx
