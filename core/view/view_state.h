#pragma once

#include "core/model/project.h"
#include "core/raster/camera.h"
#include "core/view/overlay.h"
#include "core/view/staging.h"
#include "core/view/view_settings.h"

namespace vx {

/// All that decides a view's picture. Cheap to copy, so other threads get their own.
struct ViewState {
    Project project;
    AssetId asset = AssetId::None;
    Staging staging;
    ViewSettings settings;
    Camera camera;
    /// In device pixels.
    glm::ivec2 size{0};
    double pixelRatio = 1;
    std::map<std::string, Shared<Overlay>> overlays;

    /// Grows with every change.
    std::uint64_t revision = 0;
    /// The last revision that changed more than the overlays.
    std::uint64_t pictureRevision = 0;
    /// The last revision that changed more than the overlays, the camera and the size.
    std::uint64_t sceneRevision = 0;
};

} // namespace vx
