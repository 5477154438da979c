#pragma once

#include "core/base/progress.h"
#include "core/light/photograph.h"
#include "exporters/common/output.h"

namespace vx {

/// In a turntable the light turns with the camera, so the model seems to spin.
enum class RenderMotion : std::uint8_t { Still, Turntable, Clip };

struct RenderRequest {
    static constexpr int mostFrames = 1000;

    /// A level, object, definition or shape.
    AssetId asset = AssetId::None;
    Lighting lighting;
    PhotoOptions photo;
    /// The camera is this vantage, or else the asset's camera of this name, or else one that frames all there is, from
    /// the side and in the projection of `view`.
    std::optional<Vantage> vantage;
    std::string camera;
    Camera view = usualCamera(Projection::Perspective);

    RenderMotion motion = RenderMotion::Still;
    /// What a clip plays, or the others are posed in. A clip with none plays the first.
    std::string animation;
    double time = 0;
    /// Of a turntable.
    int frames = 48;
    int framesPerSecond = 24;
};

/// Traces a picture into NAME.png, or frames into NAME.gif or into NAME_0001.png and so on.
Result<> writeRender(const Project& project, const RenderRequest& request, const std::string& name, Output& output,
                     const Progress& progress = {});

} // namespace vx
