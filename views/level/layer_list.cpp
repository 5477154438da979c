#include "views/level/layer_list.h"

#include "views/session/icons.h"
#include "views/session/qt_convert.h"
#include "views/widgets/labels.h"

#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace vx {

LayerList::LayerList(InstanceSelection& selection)
    : selection_(selection), list_(described(new QTreeWidget, "namedLayers", tr("Layers"),
                                             tr("Click to select what is on it. Double-click to rename."))) {
    QToolButton* more = iconButton("asset-add", "addLayer", tr("Add a layer, with the selected objects on it"));
    QToolButton* less = iconButton("asset-remove", "removeLayer", tr("Remove the layer. Its objects stay."));
    auto* heading = new QHBoxLayout;
    heading->addWidget(hintLabel(tr("Layers")), 1);
    heading->addWidget(more);
    heading->addWidget(less);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(list_);
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setFixedHeight(100);
    list_->header()->setStretchLastSection(false);
    list_->header()->setMinimumSectionSize(24);
    list_->header()->setDefaultSectionSize(24);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    less->setEnabled(false);

    connect(more, &QToolButton::clicked, this, &LayerList::add);
    connect(less, &QToolButton::clicked, this, [this] { rename(list_->currentIndex().row(), {}); });
    connect(list_, &QTreeWidget::currentItemChanged, less,
            [less](const QTreeWidgetItem* item) { less->setEnabled(item != nullptr); });
    connect(list_, &QTreeWidget::clicked, this,
            [this](const QModelIndex& index) { clicked(index.row(), index.column()); });
    connect(list_, &QTreeWidget::doubleClicked, this, [this](const QModelIndex& index) {
        index.column() == 0 ? list_->edit(index) : clicked(index.row(), index.column());
    });
    connect(list_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        const int row = list_->indexOfTopLevelItem(item);
        if (const QString name = item->text(0).trimmed(); !name.isEmpty()) {
            rename(row, name);
        }
        showLayers();
    });
    connect(&selection.session(), &EditorSession::changed, this, &LayerList::showLayers);
    connect(&selection.session(), &EditorSession::editedAssetChanged, this, &LayerList::showLayers);
}

void LayerList::showLayers() {
    const GridAsset* holder = selection_.session().project().findGridAsset(selection_.session().holder());
    setEnabled(holder != nullptr);
    const std::vector<NamedLayer> before =
        std::exchange(shown_, holder != nullptr ? holder->layers : std::vector<NamedLayer>());
    while (list_->topLevelItemCount() > std::ssize(shown_)) {
        delete list_->takeTopLevelItem(list_->topLevelItemCount() - 1);
    }
    const QSignalBlocker quiet(list_);
    for (int row = 0; row < std::ssize(shown_); ++row) {
        QTreeWidgetItem* item =
            row < list_->topLevelItemCount() ? list_->topLevelItem(row) : new QTreeWidgetItem(list_);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(0, toQt(shown_[row].name));
        if (before != shown_) {
            item->setIcon(1, icon(shown_[row].hidden ? "instance-hidden" : "instance-shown"));
            item->setIcon(2, icon(shown_[row].locked ? "instance-locked" : "instance-unlocked"));
        }
    }
}

void LayerList::clicked(int row, int column) {
    EditorSession& session = selection_.session();
    if (column == 0) {
        InstanceIds ids;
        for (const Instance& instance : *session.project().findGridAsset(session.holder())->instances) {
            if (instance.layer == shown_[row].name) {
                ids.insert(instance.id);
            }
        }
        selection_.select(std::move(ids));
        return;
    }
    const auto flag = column == 1 ? &NamedLayer::hidden : &NamedLayer::locked;
    const QStringList steps{tr("Hide layer"), tr("Show layer"), tr("Lock layer"), tr("Unlock layer")};
    session.edit(steps[2 * (column - 1) + (shown_[row].*flag ? 1 : 0)], [&](Project& project) {
        project.updateGridAsset(session.holder(),
                                [&](GridAsset& holder) { holder.layers[row].*flag = !(holder.layers[row].*flag); });
    });
}

void LayerList::add() {
    EditorSession& session = selection_.session();
    session.edit(tr("Add layer"), [&](Project& project) {
        const std::string name = addNamedLayer(project, session.holder(), tr("layer").toStdString());
        changeInstances(project, session.holder(), selection_.ids(),
                        [&](Instance& instance) { instance.layer = name; });
    });
    list_->setCurrentItem(list_->topLevelItem(list_->topLevelItemCount() - 1));
}

void LayerList::rename(int row, const QString& name) {
    EditorSession& session = selection_.session();
    session.edit(name.isEmpty() ? tr("Remove layer") : tr("Rename layer"),
                 [&, old = shown_[row].name](Project& project) {
                     renameNamedLayer(project, session.holder(), old, name.toStdString());
                 });
}

} // namespace vx
