#pragma once

#include "core/animation/keys.h"
#include "core/view/staging.h"

namespace vx {

/// What the user has chosen to look at and to work on. None of it is in the project.
struct Stage {
    /// What the 3D view shows: a level, an object, a definition or a shape.
    AssetId asset = AssetId::None;
    /// To the part of it that is being edited in place.
    InstancePath path;
    /// Moving a part then keys it, and all is seen at the playhead.
    bool animating = false;
    /// The path tracer shows the asset, and no tool works on it.
    bool rendering = false;
    /// Its asset is the holder: the level or object whose instances are listed, selected and animated.
    Playhead playhead;
    /// If there are any, only these of the holder's instances are seen.
    InstanceIds solo;
    bool onionSkin = false;

    bool operator==(const Stage&) const = default;
};

/// What follows from a stage in one state of the project.
struct StageView {
    /// What the tools change: where the path leads.
    AssetId edited = AssetId::None;
    /// From its grid to the stage.
    glm::dmat4 frame{1};
    /// The whole path, or all but its last step for a part that has no parts.
    InstancePath holderPath;
    /// With the holder at the playhead; and that, with what solo hides.
    Project posed;
    Project shown;
    /// With the focus and the onion skins.
    Staging staging;
};

/// First mends the stage where the project no longer has what it names, apart from its asset.
StageView viewOf(const Project& project, Stage& stage);

} // namespace vx
