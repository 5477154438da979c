#pragma once

#include "core/model/project.h"

#include <functional>
#include <span>

namespace vx {

/// How a view sets a copy apart. Ghosts show where it was, and where it will be.
enum class Shade : std::uint8_t { Plain, Dimmed, GhostBefore, GhostAfter };

/// One visible copy of an object's own grid.
struct Placement {
    /// Its place in Scene::models.
    int model = 0;
    /// From the model's grid to the scene, in blocks.
    glm::dmat4 transform{1};
    /// The place in the asset's own instances of the one that it belongs to.
    int instance = 0;
    /// The instance that places it, which may lie within that one's object. It points into the project.
    const Instance* part = nullptr;
    Shade shade = Shade::Plain;
};

struct SceneModel {
    AssetId object = AssetId::None;
    Grid grid;
    /// Above 0, the grid is not the object's as it stands, but one of the pieces that a cut-away leaves of it.
    int piece = 0;
};

/// What there is to see of one asset: all that a renderer or a mesh exporter needs beside the project.
struct Scene {
    AssetId asset = AssetId::None;
    Grid grid;
    /// Each placed object once, in order of first use.
    std::vector<SceneModel> models;
    /// In the tree's order. What is hidden or scaled to nothing is left out, and so is an object that is only its
    /// parts.
    std::vector<Placement> placements;
    /// The point, in blocks, that a mesh file has at its origin: an object's pivot.
    glm::dvec3 origin{0};
    /// For its own grid, and for models that are pieces of it and so have no object. Objects show the first layer.
    LayerWeights weights;
    Shade ownShade = Shade::Plain;
};

/// The blocks of a level or an object; for a definition or a shape, one block at the origin; else nothing.
Grid gridOf(const Project& project, AssetId asset);
/// With a clock, in seconds, each instance that plays an animation is at that moment of its loop.
Scene sceneOf(const Project& project, AssetId asset, std::optional<double> clock = {});

/// An instance of an asset, or of an object that it places, and so on down.
struct PlacedNode {
    /// An instance of the asset, then one of its object, and so on. The last is this one.
    std::span<const Instance* const> path;
    /// The place of the first in the asset's list.
    int top = 0;
    /// From its own coordinates to the asset's.
    glm::dmat4 frame{1};
    /// Null for a group or a marker.
    const Object* object = nullptr;
    bool hasChildren = false;
    bool hidden = false;

    const Instance& instance() const { return *path.back(); }
    bool isMarker() const { return object == nullptr && !hasChildren; }
    /// From its object's grid to the asset.
    glm::dmat4 transform() const;
    /// Whether it gets a Placement.
    bool showsBlocks() const;
};

/// In the tree's order, with the instances of an object right after the one that places it.
void forEachPlaced(const Project& project, AssetId asset, const std::function<void(const PlacedNode&)>& visit,
                   std::optional<double> clock = {});

/// An instance of an asset, then one of its object, and so on.
using InstancePath = std::vector<AssetId>;

/// Of the placement with this place in sceneOf().
InstancePath pathOfPlacement(const Project& project, AssetId asset, int placement);

} // namespace vx
