#include "views/level/outliner.h"

#include "core/edit/tree_edits.h"
#include "views/level/layer_list.h"
#include "views/widgets/labels.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QToolButton>
#include <QTreeView>
#include <QVBoxLayout>

namespace vx {
namespace {

/// Qt splits each new range by every old one, which takes minutes after a box has selected thousands of scattered rows.
class ScatterProofSelection : public QItemSelectionModel {
public:
    using QItemSelectionModel::QItemSelectionModel;
    using QItemSelectionModel::select;

    void select(const QItemSelection& rows, SelectionFlags command) override {
        constexpr qsizetype manyRanges = 200;
        const bool replaces =
            command.testFlag(Clear) ||
            std::ranges::any_of(rows, [](const QItemSelectionRange& range) { return range.height() > manyRanges; });
        if (replaces && selection().size() > manyRanges) {
            const QSignalBlocker quiet(this);
            QItemSelectionModel::select(QItemSelection(), Clear);
            static_cast<QAbstractItemView*>(parent())->viewport()->update();
        }
        QItemSelectionModel::select(rows, command);
    }
};

} // namespace

Outliner::Outliner(InstanceSelection& selection, QWidget* parent)
    : QWidget(parent), selection_(selection), search_(new QLineEdit), tree_(new QTreeView), advice_(hintLabel()) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    auto* layers = new LayerList(selection);
    QToolButton* showLayers = iconButton("named-layers", "showLayers",
                                         tr("Layers: hide or lock sets of objects, wherever they are in the tree"));
    auto* top = new QHBoxLayout;
    top->addWidget(
        described(search_, "outlinerSearch", tr("Search"), tr("Looks in names, objects, layers and properties")));
    top->addWidget(showLayers);
    column->addLayout(top);
    column->addWidget(described(tree_, "outlinerTree", tr("Placed objects"),
                                tr("Double-click to rename. Drag onto another to make it a child.")),
                      1);
    column->addWidget(layers);
    layers->hide();
    showLayers->setCheckable(true);
    connect(showLayers, &QToolButton::toggled, layers, &QWidget::setVisible);
    (new QVBoxLayout(tree_->viewport()))->addWidget(advice_);
    advice_->setAlignment(Qt::AlignCenter);
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    tree_->setModel(&model_);
    tree_->setSelectionModel(new ScatterProofSelection(&model_, tree_));
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(12);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setDragDropMode(QAbstractItemView::DragDrop);
    tree_->setDefaultDropAction(Qt::MoveAction);
    tree_->setAutoExpandDelay(600);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setMinimumSectionSize(24);
    tree_->header()->setDefaultSectionSize(24);
    tree_->header()->setSectionResizeMode(OutlinerModel::Name, QHeaderView::Stretch);
    tree_->installEventFilter(this);
    tree_->viewport()->installEventFilter(this);

    EditorSession& session = selection.session();
    delay_.setSingleShot(true);
    delay_.setInterval(150);
    connect(&delay_, &QTimer::timeout, this, &Outliner::showInstances);
    connect(&session, &EditorSession::changed, this, [this, &session] {
        constexpr std::size_t quickToList = 5000;
        const GridAsset* level = session.project().findGridAsset(session.holder());
        if (session.project().levels.sameAs(session.document().committed().levels) &&
            (level == nullptr || level->instances->size() <= quickToList)) {
            showInstances();
        } else {
            delay_.start();
        }
    });
    connect(&session, &EditorSession::editedAssetChanged, this, &Outliner::showInstances);
    connect(&session, &EditorSession::poseChanged, this, &Outliner::showInstances);
    connect(&session, &EditorSession::opened, this, [this] { open_.clear(); });
    connect(search_, &QLineEdit::textChanged, this, &Outliner::showInstances);
    connect(&selection, &InstanceSelection::changed, this, &Outliner::showSelection);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outliner::takeSelection);
    // A click on the only selected row that the search leaves must still drop those that it hides.
    connect(tree_, &QTreeView::clicked, this, &Outliner::takeSelection);
    connect(&model_, &OutlinerModel::renameWanted, this, [this](AssetId id, const QString& name) {
        selection_.change(tr("Rename"), {id}, [&](Instance& instance) { instance.name = name.toStdString(); });
    });
    // The view is still in its drag, and must not lose its rows.
    connect(&model_, &OutlinerModel::moveWanted, this, &Outliner::moveSelection, Qt::QueuedConnection);
    connect(&model_, &QAbstractItemModel::modelReset, this, [this] {
        openBranches();
        showSelection();
    });
    connect(tree_, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { open_[model_.rowAt(index).id] = true; });
    connect(tree_, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { open_[model_.rowAt(index).id] = false; });
    connect(tree_, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { emit contextMenuWanted(tree_->viewport()->mapToGlobal(at)); });
    showInstances();
}

void Outliner::showInstances() {
    const EditorSession& session = selection_.session();
    model_.show(session.document().committed(), session.holder(), search_->text().trimmed(), session.stage().solo);
    advice_->setVisible(model_.rowCount() == 0);
    if (!search_->text().isEmpty()) {
        advice_->setText(tr("Nothing matches."));
    } else if (session.editedKind() == AssetKind::Level) {
        advice_->setText(tr("Drag an object from Assets into the level to place it."));
    } else {
        advice_->setText(
            session.holder() != AssetId::None
                ? tr("Select some cells and choose Objects > Split into Part, or drag another object in from Assets.")
                : tr("Only objects and levels have parts."));
    }
}

void Outliner::openBranches() {
    const bool usually = selection_.session().project().kindOf(selection_.session().holder()) == AssetKind::Object;
    const QSignalBlocker quiet(tree_);
    for (const OutlinerModel::Row& row : model_.rows()) {
        const auto chosen = row.children.empty() ? open_.end() : open_.find(row.id);
        if (!row.children.empty() &&
            (!search_->text().isEmpty() || (chosen != open_.end() ? chosen->second : usually))) {
            tree_->expand(model_.indexOf(row));
        }
    }
}

void Outliner::showSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    QItemSelection rows;
    for (const OutlinerModel::Row& row : model_.rows()) {
        if (!selection_.ids().contains(row.id)) {
            continue;
        }
        const QModelIndex index = model_.indexOf(row);
        const QModelIndex last = index.siblingAtColumn(OutlinerModel::ColumnCount - 1);
        if (!rows.empty() && rows.back().parent() == index.parent() && rows.back().bottom() + 1 == index.row()) {
            rows.back() = {rows.back().topLeft(), last};
        } else {
            rows.select(index, last);
        }
    }
    tree_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.empty()) {
        tree_->selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
        tree_->scrollTo(rows.front().topLeft());
    }
}

void Outliner::takeSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    InstanceIds ids;
    for (const QItemSelectionRange& range : tree_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            ids.insert(ids.end(), model_.rowAt(model_.index(row, 0, range.parent())).id);
        }
    }
    selection_.select(std::move(ids));
    emit picked();
}

bool Outliner::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_F2) {
        event->accept(); // Here it renames the row, not the selected asset.
        return true;
    }
    if (watched == tree_ ||
        (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)) {
        return false;
    }
    const auto* press = static_cast<QMouseEvent*>(event);
    const QModelIndex index = tree_->indexAt(press->position().toPoint());
    if (press->button() != Qt::LeftButton || index.column() <= OutlinerModel::Name) {
        return false;
    }
    toggle(index, press->modifiers());
    return true;
}

void Outliner::toggle(const QModelIndex& index, Qt::KeyboardModifiers modifiers) {
    const OutlinerModel::Row& row = model_.rowAt(index);
    if (index.column() == OutlinerModel::Locked) {
        selection_.change(row.locked ? tr("Unlock") : tr("Lock"), {row.id},
                          [locked = !row.locked](Instance& instance) { instance.locked = locked; });
    } else if (modifiers.testFlag(Qt::AltModifier)) {
        selection_.toggleSolo({row.id});
    } else {
        selection_.change(row.hidden ? tr("Show") : tr("Hide"), {row.id},
                          [hidden = !row.hidden](Instance& instance) { instance.hidden = hidden; });
    }
}

void Outliner::moveSelection(AssetId parent, AssetId before) {
    EditorSession& session = selection_.session();
    bool moved = false;
    open_[parent] = true;
    session.edit(tr("Move in the tree"), [&](Project& project) {
        project.updateGridAsset(session.holder(),
                                [&](GridAsset& holder) { moved = reparent(holder, selection_.ids(), parent, before); });
    });
    if (!moved) {
        session.showStatus(tr("A part cannot go below itself."));
    }
}

} // namespace vx
