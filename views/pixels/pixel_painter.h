#pragma once

#include "core/material/painted_images.h"
#include "core/tools/pixel_stroke.h"
#include "views/session/editor_session.h"

namespace vx {

/// Paints textures, for the pixel view and the 3D view alike. Each drag is one undo step.
class PixelPainter : public QObject {
    Q_OBJECT

public:
    PixelPainter(EditorSession& session, QObject* parent);

    EditorSession& session() const { return session_; }
    /// Its profile follows the selected or the edited asset.
    const TexturePlace& place() const { return place_; }
    void setPlace(const TexturePlace& place);
    /// Its colours and its seed are filled in for each stroke.
    const PixelPen& pen() const { return pen_; }
    void changePen(const std::function<void(PixelPen&)>& change);

    /// Gives the face an image of its own. See startImage().
    void newImage(std::optional<int> side);
    /// At a point of the current place, which covers 0 to 1 and repeats. Shift erases, and Alt picks.
    void press(glm::dvec2 point, Qt::KeyboardModifiers modifiers);
    /// The pencil may go on to another texture. Unless `joined`, it is lifted on its way there.
    void move(const TexturePlace& place, glm::dvec2 point, bool joined);
    void release();
    bool dragging() const { return transaction_.has_value(); }
    void cancel();

signals:
    /// The place or the pen.
    void changed();

private:
    void followSelection();
    /// False, and the user is told, if the image cannot be read.
    bool startStroke(const TexturePlace& place, glm::dvec2 point);
    glm::ivec2 pixelAt(glm::dvec2 point) const;
    void pick(glm::dvec2 point);
    void showStroke();

    EditorSession& session_;
    TexturePlace place_;
    PixelPen pen_;
    std::optional<Transaction> transaction_;
    /// With what the drag has painted so far.
    Project painted_;
    TexturePlace strokePlace_;
    std::optional<PixelStroke> stroke_;
};

} // namespace vx
