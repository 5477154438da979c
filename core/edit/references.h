#pragma once

#include "core/model/project.h"

#include <functional>
#include <unordered_map>

// The one list of the places where an asset names another. A new kind of reference is added here alone.

namespace vx {

/// Hears an id that is not None, and the kind of asset that it must name.
using ReferenceVisit = std::function<void(AssetId, AssetKind)>;
/// The same, and returns the id to put in its place.
using ReferenceChange = std::function<AssetId(AssetId, AssetKind)>;

/// Visits what one asset names directly, perhaps many times.
void forEachReference(const Project& project, AssetId asset, const ReferenceVisit& visit);

/// Changes what assets refer to. Whatever it leaves alone stays shared, and so do shapes that were.
/// A level's weights go when their material becomes None.
class Relinker {
public:
    explicit Relinker(ReferenceChange change) : change_(std::move(change)) {}

    /// For every kind of asset.
    template <class T>
    void relink(T& asset);
    /// Every asset, and the export choices.
    void relinkAll(Project& project);

private:
    ReferenceChange change_;
    std::unordered_map<ShapePtr, ShapePtr> shapes_;
};

/// `incoming` as another state of `present`: an asset keeps the id of its namesake there, as far as the order of its
/// table allows, and all else gets new ones.
Project withIdsOf(const Project& present, Project incoming);

} // namespace vx
