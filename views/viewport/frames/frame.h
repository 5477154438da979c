#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/view/false_colors.h"
#include "core/view/texture_plan.h"
#include "core/view/view_state.h"

#include <QImage>
#include <QString>

namespace vx {

/// What a picture took.
struct FrameStatistics {
    double milliseconds = 0;
    std::int64_t triangles = 0;
    int drawCalls = 0;
    /// A coarse mesh counts as one, however many it covers.
    int chunks = 0;
    std::int64_t meshBytes = 0;
    /// Allocated for the texture arrays and the detail textures, and for the latter alone.
    std::int64_t textureBytes = 0;
    std::int64_t detailBytes = 0;
};

/// A finished picture, on its way to the GUI thread.
struct Frame {
    QImage image;
    Camera camera;
    /// That of the ViewState that it shows.
    std::uint64_t revision = 0;
    /// No mesh or texture is still to come. Smoothing may be.
    bool complete = false;
    bool drawnByOpenGl = false;
    /// The driver's name, or why the CPU draws.
    QString renderer;
    /// For the corner of the view, such as the count of exported triangles.
    QString caption;
    std::vector<LegendEntry> legend;
    std::vector<Box> rebuilt;
    FrameStatistics statistics;
    Shared<TextureReport> textures;
};

/// Draws the pictures of one view, on its render thread.
class FrameSource {
public:
    enum class Next : std::uint8_t { Now, AfterAPause, WhenChanged };
    struct Step {
        std::optional<Frame> frame;
        /// When to call advance() again, unless the state changes first.
        Next next = Next::WhenChanged;
    };

    virtual ~FrameSource() = default;
    /// Does a short piece of work. `paused` says that the state has stood still for a moment, so polish is welcome.
    /// `progress` is cancelled when the picture is out of date. Fails when this source cannot draw at all.
    virtual Result<Step> advance(const ViewState& state, bool paused, const Progress& progress) = 0;
    /// The finished picture of a state at any size, without overlays.
    virtual Result<QImage> capture(const ViewState& state, const Progress& progress) = 0;
};

} // namespace vx
