#pragma once

#include "views/assets/asset_editor.h"
#include "views/session/editor_session.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QPushButton;

namespace vx {

class AssetChooser;
class ColorButton;
class TurningPreview;

class DefinitionEditor : public AssetEditor {
    Q_OBJECT

public:
    explicit DefinitionEditor(EditorSession& session);

    void showAsset(AssetId asset) override;

private:
    /// A row that chooses one of the definition's references, with a button that leads to the chosen asset.
    AssetChooser* addReference(QFormLayout& form, AssetId Definition::* reference, AssetChooser* chooser);
    void addJoining(QFormLayout& form);
    void change(const QString& what, const std::function<void(Definition&)>& edit, bool merges = false);

    EditorSession& session_;
    AssetId definition_ = AssetId::None;
    TurningPreview* preview_;
    QComboBox* render_;
    ColorButton* tint_;
    QCheckBox* solid_;
    AssetChooser* shape_ = nullptr;
    QPushButton* joining_ = nullptr;
    std::vector<std::tuple<AssetId Definition::*, AssetChooser*, QWidget*>> references_;
};

} // namespace vx
