#pragma once

#include "views/assets/asset_editor.h"
#include "views/session/editor_session.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QListWidget;
class QToolButton;

namespace vx {

class AssetChooser;
class Banner;
class NumberField;
class PropertiesTable;

/// The inspector's part for a layered material: its layers, their rules and its detail overlay.
class LayersEditor : public AssetEditor {
    Q_OBJECT

public:
    explicit LayersEditor(EditorSession& session);

    void showAsset(AssetId asset) override;
    bool suits(const Asset& asset) const override { return static_cast<const Profile&>(asset).layering.has_value(); }

    /// "2  stone" for each layer.
    static QStringList layerTitles(const Project& project, const Layering& layering);

signals:
    /// By the user.
    void layerChosen(vx::AssetId material, int layer);
    void paintingWanted();

private:
    QLayout* buildList();
    void buildLayerRows(QFormLayout& form);
    void buildRuleRows();
    void buildMaterialRows(QFormLayout& form);
    const Layering* layering() const;
    int currentLayer() const;
    void showLayer();
    /// Changes to one field make one undo step.
    void change(const QString& step, const std::function<void(Layering&)>& change, const QObject* field = nullptr);
    void addLayer();
    /// Moves the current layer by `places`, or removes it for 0.
    void moveLayer(int places);
    void takeParameters(const Fields& fields);
    void applyRules();

    EditorSession& session_;
    AssetId material_ = AssetId::None;
    QListWidget* list_ = nullptr;
    QToolButton* remove_ = nullptr;
    QToolButton* up_ = nullptr;
    QToolButton* down_ = nullptr;
    AssetChooser* profile_ = nullptr;
    NumberField* tiling_ = nullptr;
    PropertiesTable* parameters_ = nullptr;
    Banner* refusal_ = nullptr;
    QCheckBox* ruled_ = nullptr;
    QWidget* rule_ = nullptr;
    std::array<NumberField*, layerRuleNumbers.size()> ruleNumbers_{};
    AssetChooser* detail_ = nullptr;
    NumberField* detailTiling_ = nullptr;
    NumberField* detailStrength_ = nullptr;
    QComboBox* density_ = nullptr;
};

} // namespace vx
