#pragma once

#include "core/light/traced_grid.h"
#include "core/model/bounds.h"
#include "core/model/scene.h"

namespace vx {

/// All that there is to see of an asset, made ready for the path tracer. Immutable; any thread may read it.
class TracedScene {
public:
    /// A grid at one place in the scene.
    struct Copy {
        const TracedGrid* grid = nullptr;
        /// From its cells to the scene's blocks.
        glm::dmat4 toScene{1};
        /// Rays are aimed at its glowing patches.
        bool lightsByAim = false;
    };
    /// One piece of such a copy.
    struct Body {
        /// Where the piece's low corner lies. The matrices are between its cells and the scene's blocks.
        glm::dvec3 corner{0};
        glm::mat3 toCells{1};
        const WideTree* tree = nullptr;
        const TracedGrid* grid = nullptr;
        glm::ivec3 firstCell{0};
        glm::mat3 toScene{1};
        /// In the scene, of the faces that look along +x, +y and +z in the grid.
        std::array<glm::vec3, 3> normals{};
        bool lightsByAim = false;
        /// It is of the asset's own grid, which has the weights of layered materials.
        bool own = false;
    };
    struct PlacedLamp {
        Lamp lamp;
        glm::dvec3 position{0};
        glm::dvec3 direction{0, 0, -1};
    };

    /// Grids that are as they were in `earlier` are taken from it. Not whole once the job is cancelled.
    TracedScene(const Project& project, AssetId asset, const TracedScene* earlier = nullptr,
                const Progress& progress = {});

    /// Whether it would come out the same for this state of the project.
    bool shows(const Project& project, AssetId asset) const;

    const Project& project() const { return project_; }
    const LayerWeights& weights() const { return weights_; }
    const std::vector<Copy>& copies() const { return copies_; }
    const std::vector<Body>& bodies() const { return bodies_; }
    const std::vector<PlacedLamp>& lamps() const { return lamps_; }
    /// Around the filled cells, in blocks.
    const Bounds& bounds() const { return bounds_; }
    /// Over the bodies, which its leaves are tagged with. It counts from the middle of the bounds.
    const WideTree& tree() const { return tree_; }

private:
    /// The asset's own grid, then each of the scene's models.
    void prepareGrids(const Scene& scene, const TracedScene* earlier, const Progress& progress);
    void chooseGlowingCopies();
    void addBodies();

    Project project_;
    AssetId asset_;
    LayerWeights weights_;
    std::shared_ptr<const BlockResolver> resolver_;
    std::vector<std::pair<AssetId, std::shared_ptr<const TracedGrid>>> grids_;
    std::vector<Copy> copies_;
    std::vector<Body> bodies_;
    std::vector<PlacedLamp> lamps_;
    Bounds bounds_;
    WideTree tree_;
};

} // namespace vx
