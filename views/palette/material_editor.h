#pragma once

#include "views/assets/asset_editor.h"
#include "views/session/editor_session.h"

namespace vx {

class NumberField;

/// Edits a physical material.
class MaterialEditor : public AssetEditor {
    Q_OBJECT

public:
    explicit MaterialEditor(EditorSession& session);

    void showAsset(AssetId asset) override;

private:
    EditorSession& session_;
    AssetId material_ = AssetId::None;
    std::vector<std::pair<double Material::*, NumberField*>> fields_;
};

} // namespace vx
