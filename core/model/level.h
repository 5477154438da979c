#pragma once

#include "core/model/animation.h"
#include "core/model/asset.h"
#include "core/model/choices.h"
#include "core/model/ground.h"
#include "core/model/layering.h"
#include "core/model/lighting.h"
#include "core/model/marking.h"
#include "core/model/palette.h"
#include "core/model/pose.h"
#include "core/voxel/grid.h"

#include <glm/gtc/quaternion.hpp>

namespace vx {

/// A region of a file that has fields which this version does not know. Saving writes that box as one region again.
struct KeptRegion {
    Box box;
    Fields unknown;

    bool operator==(const KeptRegion&) const = default;
};

/// A node of an asset's tree. With no object it is a group, or if it has no children either, a marker.
struct Instance {
    AssetId id = AssetId::None;
    /// May be empty, and need not be unique.
    std::string name;
    AssetId object = AssetId::None;
    /// These three are relative to the parent. The position is in blocks.
    glm::dvec3 position{0};
    glm::dquat rotation{1, 0, 0, 0};
    /// A negative factor mirrors.
    glm::dvec3 scale{1};
    /// Both hold for all below it. What is locked cannot be picked or moved in the view.
    bool hidden = false;
    bool locked = false;
    /// How many parents it has.
    int depth = 0;
    /// What tracks call it: "id" in a file. Empty until one needs it.
    std::string key;
    /// The name of one of the asset's layers, or empty.
    std::string layer;
    /// The animation of its object that it plays in the view, or empty.
    std::string plays;
    Fields properties;
    Fields unknown;
    /// Attributes from a .vox file that mean nothing here.
    Shared<VoxPairs> vox;
    Shared<Marking> marking;

    Pose pose() const { return {position, rotation, scale}; }
    void setPose(const Pose& pose);
    /// From an object with this pivot to the parent, in blocks.
    glm::dmat4 transform(glm::dvec3 pivot) const;
    Keyframe valueOf(Channel channel) const;
    void set(Channel channel, const Keyframe& value);

    bool operator==(const Instance&) const = default;
};

/// Hides or locks the instances that name it, wherever they are in the tree.
struct NamedLayer {
    std::string name;
    bool hidden = false;
    bool locked = false;
    /// Its number and attributes in a .vox file; -1 for a layer from anywhere else.
    int voxIndex = -1;
    Shared<VoxPairs> vox;
    Fields unknown;

    bool operator==(const NamedLayer&) const = default;
};

/// A picture to model from. Only the editor's views show it.
struct ReferenceImage {
    /// As ImageRef::path.
    std::string path;
    /// It lies across this axis, as the layer view shows that.
    int axis = 2;
    /// These two are in blocks.
    glm::dvec3 centre{0};
    double height = 2;
    double opacity = 0.5;
    Fields unknown;

    bool operator==(const ReferenceImage&) const = default;
};

/// An asset that holds blocks, and a tree of instances in the same coordinates.
struct GridAsset : Asset {
    Grid grid;
    /// Fields of "grid" that this version does not know.
    Fields unknownInGrid;
    std::vector<KeptRegion> keptRegions;
    /// Each is followed by all that lie below it. See InstanceTree.
    Shared<std::vector<Instance>> instances;
    Shared<std::vector<Animation>> animations;
    std::vector<NamedLayer> layers;
    std::vector<ReferenceImage> references;
    /// Without any, the path tracer picks its own.
    std::optional<Shared<Lighting>> lighting;

    /// Null when there is none.
    const Animation* findAnimation(std::string_view clip) const;
    const NamedLayer* findLayer(std::string_view layer) const;

    bool operator==(const GridAsset&) const = default;
};

/// A model of any size, which levels and other objects place.
struct Object : GridAsset {
    static constexpr AssetKind kind = AssetKind::Object;

    /// In blocks.
    glm::dvec3 pivot{0};
    std::optional<ObjectSource> source;
    /// Of a model of an opened .vox file: its box in cells, which may be larger than its voxels, and the name that it
    /// was given here.
    glm::ivec3 voxSize{0};
    std::string voxName;

    bool operator==(const Object&) const = default;
};

/// A chunk of a .vox file that is only carried along, such as a camera or a render setting.
struct VoxChunk {
    std::string id;
    std::string content;

    bool operator==(const VoxChunk&) const = default;
};

struct Level : GridAsset {
    static constexpr AssetKind kind = AssetKind::Level;

    Shared<std::vector<VoxChunk>> voxChunks;
    /// Of the layered materials in its own grid.
    LayerWeights weights;
    /// Fields of the entries of "weights" that this version does not know, by tile and layer.
    std::map<std::pair<WeightTileKey, int>, Fields> unknownInWeights;
    /// For the terrain brushes. Until terrain is generated or shaped there is none, and they guess it.
    std::optional<Ground> ground;

    bool operator==(const Level&) const = default;
};

} // namespace vx
