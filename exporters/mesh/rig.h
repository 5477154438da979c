#pragma once

#include "core/model/scene.h"

namespace vx {

/// An asset's whole tree, with the trees of the objects that it places, as a format with nodes wants it.
struct Rig {
    /// What sets one property of a joint in one animation.
    struct Motion {
        int joint = 0;
        /// Never Channel::Object: a frame is shown by stepping the scale of the others to 0.
        Track track;
    };
    struct Clip {
        std::string name;
        double length = 0;
        std::vector<Motion> motions;
    };
    struct Joint {
        std::string name;
        /// An earlier one, or -1.
        int parent = -1;
        /// In blocks.
        Pose pose;
        /// From its own coordinates to the asset's at rest, as if every frame were shown.
        glm::dmat4 bind{1};
        /// Null for one frame of an instance.
        const Instance* instance = nullptr;
    };

    /// Hidden instances are left out. With a name, so are the other animations.
    static Rig of(const Project& project, AssetId asset, const std::string& onlyAnimation);

    /// By joint: whether it is, or is part of, a placed object that a game has no reason to look for. Such a one has no
    /// name, properties or markers, never moves, and is neither mirrored nor sheared.
    std::vector<bool> findScenery() const;

    std::vector<Joint> joints;
    /// Animations of one name, in the asset and in the objects that it places, are one.
    std::vector<Clip> clips;
    /// With every frame. Placement::instance is the joint that holds it.
    Scene scene;
};

} // namespace vx
