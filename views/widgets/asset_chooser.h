#pragma once

#include "core/model/project.h"
#include "views/widgets/choice_box.h"

namespace vx {

/// Chooses one asset of a kind, from its list or by a drop from the asset browser.
class AssetChooser : public ChoiceBox {
    Q_OBJECT

public:
    /// With a `noneText`, the first entry stands for no asset.
    explicit AssetChooser(AssetKind kind, QString noneText = {}, QWidget* parent = nullptr);

    /// Lists the project's assets and shows one, without a signal. Cheap when the names are unchanged.
    void showAssets(const Project& project, AssetId current);
    AssetId asset() const { return entries_.value(currentIndex()).first; }

signals:
    /// By the user.
    void chosen(vx::AssetId asset);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    int rowOf(AssetId asset) const;

    AssetKind kind_;
    QString noneText_;
    QList<std::pair<AssetId, QString>> entries_;
};

} // namespace vx
