#pragma once

#include "core/light/photograph.h"

namespace vx {

/// What a preview is to show.
struct PreviewWish {
    Project project;
    AssetId asset = AssetId::None;
    Lighting lighting;
    /// Without one, it frames the whole from the side and in the projection of `view`.
    std::optional<Vantage> vantage;
    Camera view;
    /// The width over the height of the picture that it stands for.
    double aspect = 1;
    PhotoOptions photo;
};

struct PreviewFrame {
    /// It has no pixels where there is nothing to see.
    Image image;
    /// 0 for a sketch, which is smaller than was wished.
    int samples = 0;
    bool finished = false;
    /// What it chose, if the wish had no vantage.
    std::optional<Camera> framed;
    Vantage vantage;
    std::shared_ptr<const TracedScene> scene;
};

/// Refines a picture step by step, and redoes only what a change of the wish makes wrong. One thread at a time.
class Preview {
public:
    /// After a change that needs new light, a quick sketch. After any other, the same light shown anew.
    Result<PreviewFrame> start(PreviewWish wish, const Progress& progress = {});
    /// Takes up to about a second. The last is the picture that photograph() gives.
    Result<PreviewFrame> refine(const Progress& progress = {});

private:
    Result<PreviewFrame> sketch(int coarseness, const Progress& progress);
    Result<PreviewFrame> show(const Progress& progress);

    PreviewWish wish_;
    /// All but its image.
    PreviewFrame frame_;
    std::shared_ptr<const LitScene> lit_;
    std::optional<Film> film_;
    /// Pixels of the picture to one of the last sketch, along a side.
    int coarseness_ = 1;
    double samplesPerSecond_ = 5e5;
};

} // namespace vx
