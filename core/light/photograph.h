#pragma once

#include "core/base/result.h"
#include "core/light/cameras.h"
#include "core/light/developing.h"

namespace vx {

/// What a picture or a clip is made with, apart from its subject and its light.
struct PhotoOptions {
    static constexpr int mostSamples = 1 << 16;
    static constexpr std::int64_t mostPixels = std::int64_t{1} << 26;

    Film::Plan plan{.size = {1280, 960}, .samples = 64};
    bool denoise = true;
};

/// Fails for a size past the limits.
Result<> checkPhotoSize(glm::ivec2 size);

/// Traces one picture on every core. However large it is, only a band of it is on film at a time.
/// Fails only when cancelled.
Result<Image> photograph(const std::shared_ptr<const LitScene>& lit, const Vantage& vantage,
                         const PhotoOptions& options, const Progress& progress = {});

/// The vantage of a camera, from which even an orthographic one has all of these bounds ahead of it.
Vantage vantageOutside(const Camera& camera, const Bounds& bounds);

} // namespace vx
