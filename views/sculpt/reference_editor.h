#pragma once

#include "views/assets/asset_editor.h"
#include "views/session/editor_session.h"

class QSlider;

namespace vx {

class Banner;
class ChoiceBox;
class ImageSource;
class NumberField;
class VectorField;

/// The reference images of an object or a level, in the inspector.
class ReferenceEditor : public AssetEditor {
    Q_OBJECT

public:
    ReferenceEditor(EditorSession& session, ImageSource& images);

    void showAsset(AssetId asset) override;
    bool suits(const Asset& asset) const override { return !static_cast<const GridAsset&>(asset).references.empty(); }

private:
    /// Cells in an object, and blocks in a level.
    double unitsPerBlock() const;
    void change(const std::function<void(ReferenceImage&)>& change);

    EditorSession& session_;
    AssetId asset_ = AssetId::None;
    ChoiceBox* list_;
    ChoiceBox* plane_;
    VectorField* centre_;
    NumberField* height_;
    QSlider* opacity_;
    Banner* problem_;
};

} // namespace vx
