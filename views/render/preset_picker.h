#pragma once

#include "views/render/render_view.h"

class QToolButton;

namespace vx {

/// A button for each lighting preset, with a small picture of the view under it.
class PresetPicker : public QWidget {
    Q_OBJECT

public:
    PresetPicker(Studio& studio, const RenderView& view);

private:
    void markChosen();
    void drawThumbnails();

    Studio& studio_;
    const RenderView& view_;
    std::vector<QToolButton*> buttons_;
    /// What the thumbnails show, or soon will.
    std::weak_ptr<const TracedScene> drawnScene_;
    Vantage drawnVantage_;
    QuietJobs jobs_;
};

} // namespace vx
