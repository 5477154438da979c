#include "views/widgets/asset_chooser.h"

#include "core/edit/project_walk.h"
#include "views/widgets/asset_mime.h"
#include "views/widgets/asset_text.h"

#include <QDropEvent>

namespace vx {

AssetChooser::AssetChooser(AssetKind kind, QString noneText, QWidget* parent)
    : ChoiceBox({}, parent), kind_(kind), noneText_(std::move(noneText)) {
    setAcceptDrops(true);
    connect(this, &QComboBox::activated, this, [this] { emit chosen(asset()); });
}

void AssetChooser::showAssets(const Project& project, AssetId current) {
    QList<std::pair<AssetId, QString>> entries;
    if (!noneText_.isEmpty()) {
        entries.emplaceBack(AssetId::None, noneText_);
    }
    withTable(project, kind_, [&](const auto& table) {
        for (const Asset& listed : table.all()) {
            if (!listed.name.empty() || listed.id == current) {
                entries.emplaceBack(listed.id, AssetText::name(project, listed.id));
            }
        }
    });
    const QSignalBlocker quiet(this);
    if (entries != entries_) {
        entries_ = std::move(entries);
        clear();
        for (const auto& [id, name] : std::as_const(entries_)) {
            addItem(name);
        }
    }
    setCurrentIndex(rowOf(current));
}

void AssetChooser::dragEnterEvent(QDragEnterEvent* event) {
    const AssetId dragged = draggedAsset(event->mimeData());
    event->setAccepted(dragged != AssetId::None && rowOf(dragged) >= 0);
}

void AssetChooser::dropEvent(QDropEvent* event) {
    setCurrentIndex(rowOf(draggedAsset(event->mimeData())));
    event->accept();
    emit chosen(asset());
}

int AssetChooser::rowOf(AssetId asset) const {
    const auto found = std::ranges::find(entries_, asset, &std::pair<AssetId, QString>::first);
    return found != entries_.end() ? static_cast<int>(found - entries_.begin()) : -1;
}

} // namespace vx
