#pragma once

#include "core/light/preview.h"
#include "views/session/editor_session.h"

namespace vx {

/// What the Render workspace shows: its camera and its picture's settings, which are not in the project, and the
/// lighting of the asset on the stage, which is.
class Studio : public QObject {
    Q_OBJECT

public:
    enum class Source : std::uint8_t { Automatic, Saved, Free };

    Studio(EditorSession& session, QObject* parent);

    EditorSession& session() const { return session_; }
    AssetId asset() const { return session_.stage().asset; }
    /// As it is posed.
    const Project& project() const { return session_.view().posed; }
    /// A definition or a shape has no place for lighting or cameras.
    bool canKeep() const { return project().findGridAsset(asset()) != nullptr; }

    Lighting lighting() const;
    /// One undo step. Those of one name in a row make one, until the document's step is closed.
    void changeLighting(const QString& step, const std::function<void(Lighting&)>& change);

    const PhotoOptions& photo() const { return photo_; }
    void changePhoto(const std::function<void(PhotoOptions&)>& change);
    double aspect() const { return static_cast<double>(photo_.plan.size.x) / photo_.plan.size.y; }

    Source source() const { return source_; }
    /// Known only while the workspace is open.
    const std::vector<NamedCamera>& cameras() const { return cameras_; }
    /// Null unless the source is Saved.
    const NamedCamera* savedCamera() const;
    /// The one that was chosen last, even if the view has moved on.
    const Camera& camera() const { return camera_; }
    Vantage vantage() const;
    /// From 0 to 1.
    double blur() const { return blur_; }

    void frameAutomatically();
    void chooseCamera(const std::string& name);
    void setCamera(const Camera& camera);
    /// That of the 3D view when the workspace was opened.
    const Camera& editingCamera() const { return editingCamera_; }
    void setEditingCamera(const Camera& camera) { editingCamera_ = camera; }
    void setProjection(Projection projection);
    void setBlur(double blur);
    void focusOn(glm::dvec3 point);
    void saveCameraAs(const std::string& name);
    void deleteCamera();

    /// False for a moment after another asset is chosen, while its front is looked for.
    bool isReady() const { return frontYaw_.has_value(); }
    /// For a view of this size.
    PreviewWish wish(glm::ivec2 size) const;
    /// Learns how the scene was framed.
    void hear(const PreviewFrame& frame);

signals:
    /// Anything that the picture depends on.
    void changed();
    void cameraChanged();

private:
    void followProject();
    void takeUpAsset();
    void adopt(const Vantage& vantage);
    void tellOfCamera();

    EditorSession& session_;
    AssetId followed_ = AssetId::None;
    /// For an asset that cannot keep one.
    std::optional<Lighting> looseLighting_;
    PhotoOptions photo_;
    std::vector<NamedCamera> cameras_;
    Source source_ = Source::Automatic;
    std::string cameraName_;
    Camera camera_ = usualCamera(Projection::Perspective);
    Camera editingCamera_;
    /// Without one, the camera's target is in focus.
    std::optional<glm::dvec3> focus_;
    double blur_ = 0;
    Bounds bounds_;
    std::optional<double> frontYaw_;
    /// The side that an asset with no lighting is lit for: that of the camera that was chosen last.
    double litYaw_ = Camera{}.yaw;
    QuietJobs jobs_;
};

} // namespace vx
