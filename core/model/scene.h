#pragma once

#include "core/model/project.h"

namespace vx {

/// One visible copy of an object.
struct Placement {
    /// Its place in Scene::models.
    int model = 0;
    /// From the model's grid to the scene, in blocks.
    glm::dmat4 transform{1};
    /// Its place in the level's instances.
    int instance = 0;
};

struct SceneModel {
    AssetId object = AssetId::None;
    Grid grid;
};

/// What there is to see of one asset: all that a renderer or a mesh exporter needs beside the project.
struct Scene {
    AssetId asset = AssetId::None;
    Grid grid;
    /// Each placed object once, in order of first use.
    std::vector<SceneModel> models;
    /// In the level's order. Hidden instances, markers and instances scaled to nothing are left out.
    std::vector<Placement> placements;
    /// The point, in blocks, that a mesh file has at its origin: an object's pivot.
    glm::dvec3 origin{0};
    /// For its own grid, and for models that are pieces of it and so have no object. Objects show the first layer.
    LayerWeights weights;
};

/// The blocks of a level or an object; for a definition or a shape, one block at the origin; else nothing.
Grid gridOf(const Project& project, AssetId asset);
Scene sceneOf(const Project& project, AssetId asset);

} // namespace vx
