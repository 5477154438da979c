#pragma once

#include "core/voxel/shape.h"

#include <mutex>
#include <unordered_set>

namespace vx {

/// Makes equal shapes share their memory. Any thread may use it.
class ShapePool {
public:
    ShapePtr intern(ShapePtr shape) {
        const std::scoped_lock lock(mutex_);
        return *shapes_.insert(std::move(shape)).first;
    }

private:
    struct ByContent {
        std::size_t operator()(const ShapePtr& shape) const { return shape->hash(); }
        bool operator()(const ShapePtr& a, const ShapePtr& b) const { return sameShape(a, b); }
    };

    std::mutex mutex_;
    std::unordered_set<ShapePtr, ByContent, ByContent> shapes_;
};

} // namespace vx
