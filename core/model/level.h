#pragma once

#include "core/model/asset.h"
#include "core/model/choices.h"
#include "core/model/layering.h"
#include "core/voxel/grid.h"

#include <glm/gtc/quaternion.hpp>

namespace vx {

/// A region of a file that has fields which this version does not know. Saving writes that box as one region again.
struct KeptRegion {
    Box box;
    Fields unknown;

    bool operator==(const KeptRegion&) const = default;
};

/// An asset that holds blocks.
struct GridAsset : Asset {
    Grid grid;
    /// Fields of "grid" that this version does not know.
    Fields unknownInGrid;
    std::vector<KeptRegion> keptRegions;

    bool operator==(const GridAsset&) const = default;
};

/// A model of any size that levels place as instances.
struct Object : GridAsset {
    static constexpr AssetKind kind = AssetKind::Object;

    /// In blocks.
    glm::dvec3 pivot{0};
    std::optional<ObjectSource> source;

    bool operator==(const Object&) const = default;
};

struct Instance {
    AssetId id = AssetId::None;
    /// May be empty, and need not be unique.
    std::string name;
    /// None for a marker.
    AssetId object = AssetId::None;
    /// In blocks.
    glm::dvec3 position{0};
    glm::dquat rotation{1, 0, 0, 0};
    /// A negative factor mirrors.
    glm::dvec3 scale{1};
    bool hidden = false;
    /// It cannot be picked or moved in the view.
    bool locked = false;
    /// Instances with the same group name are picked together. Empty for none.
    std::string group;
    Fields properties;
    Fields unknown;

    /// From an object with this pivot to the level, in blocks. Quarter turns come out exact.
    glm::dmat4 transform(glm::dvec3 pivot) const;
    bool operator==(const Instance&) const = default;
};

struct Level : GridAsset {
    static constexpr AssetKind kind = AssetKind::Level;

    Shared<std::vector<Instance>> instances;
    /// Of the layered materials in its own grid.
    LayerWeights weights;
    /// Fields of the entries of "weights" that this version does not know, by tile and layer.
    std::map<std::pair<WeightTileKey, int>, Fields> unknownInWeights;

    bool operator==(const Level&) const = default;
};

} // namespace vx
