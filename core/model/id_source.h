#pragma once

#include "core/voxel/asset_id.h"

#include <atomic>
#include <memory>

namespace vx {

/// Hands out the ids of one project. All its copies share the count, so neither undo nor a job that works on a copy
/// can give an id out twice. An id that outlives its asset, as in a clipboard, therefore names nothing.
class IdSource {
public:
    IdSource() = default;
    // There are no moves, so that a project that was moved from can still make ids.
    IdSource(const IdSource&) = default;
    IdSource& operator=(const IdSource&) = default;

    AssetId next() const { return static_cast<AssetId>(++*last_); }
    std::uint32_t count() const { return *last_; }

    bool sameAs(const IdSource& other) const { return last_ == other.last_; }
    /// It is no part of a project's content.
    bool operator==(const IdSource& /*other*/) const { return true; }

private:
    std::shared_ptr<std::atomic<std::uint32_t>> last_ = std::make_shared<std::atomic<std::uint32_t>>(0);
};

} // namespace vx
