#pragma once

#include <QTabWidget>

namespace vx {

class ImageSource;
class RenderView;
class Studio;

/// The settings of the Render workspace. Its camera buttons run actions, which must be registered first.
class RenderPanel : public QTabWidget {
    Q_OBJECT

public:
    RenderPanel(Studio& studio, const RenderView& view, ImageSource& images);
};

} // namespace vx
