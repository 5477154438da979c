#pragma once

#include "views/viewport/frames/frame.h"

namespace vx {

/// Draws with the CPU renderer: coarsely while things move, then at full size. The GUI thread adds the overlays.
class CpuSource : public FrameSource {
public:
    /// `reason` says why OpenGL is not used.
    explicit CpuSource(QString reason) : reason_(std::move(reason)) {}

    Result<Step> advance(const ViewState& state, bool paused, const Progress& progress) override;
    Result<QImage> capture(const ViewState& state, const Progress& progress) override;

private:
    QString reason_;
    Stager stager_;
    Frame latest_;
    std::optional<std::uint64_t> drawnRevision_;
    bool polished_ = false;
    /// How many pixels of the view a side of a coarse picture's pixel covers. It follows the time that they take.
    int coarseness_ = 3;
};

} // namespace vx
