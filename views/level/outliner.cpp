#include "views/level/outliner.h"

#include "views/widgets/labels.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScopedValueRollback>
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
    column->addWidget(
        described(search_, "outlinerSearch", tr("Search"), tr("Looks in names, objects, groups and properties")));
    column->addWidget(described(tree_, "outlinerTree", tr("Placed objects"), tr("Double-click to rename")), 1);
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
        const Level* level = session.project().levels.find(session.level());
        if (session.project().levels.sameAs(session.document().committed().levels) &&
            (level == nullptr || level->instances->size() <= quickToList)) {
            showInstances();
        } else {
            delay_.start();
        }
    });
    connect(&session, &EditorSession::editedAssetChanged, this, &Outliner::showInstances);
    connect(search_, &QLineEdit::textChanged, this, &Outliner::showInstances);
    connect(&selection, &InstanceSelection::changed, this, &Outliner::showSelection);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outliner::takeSelection);
    // A click on the only selected row that the search leaves must still drop those that it hides.
    connect(tree_, &QTreeView::clicked, this, &Outliner::takeSelection);
    connect(&model_, &OutlinerModel::renameWanted, this, &Outliner::rename);
    connect(&model_, &QAbstractItemModel::modelReset, this, [this] {
        for (int row = 0; row < model_.rowCount(); ++row) {
            const QModelIndex index = model_.index(row, 0);
            if (model_.hasChildren(index) &&
                (!search_->text().isEmpty() || openGroups_.contains(model_.rowAt(index).name))) {
                tree_->expand(index);
            }
        }
        showSelection();
    });
    connect(tree_, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { openGroups_ << model_.rowAt(index).name; });
    connect(tree_, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { openGroups_ -= model_.rowAt(index).name; });
    connect(tree_, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { emit contextMenuWanted(tree_->viewport()->mapToGlobal(at)); });
    showInstances();
}

void Outliner::showInstances() {
    const EditorSession& session = selection_.session();
    model_.show(session.document().committed(), session.level(), search_->text().trimmed());
    advice_->setVisible(model_.rowCount() == 0);
    advice_->setText(search_->text().isEmpty() ? tr("Drag an object from Assets into the level to place it.")
                                               : tr("Nothing matches."));
}

void Outliner::showSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    QItemSelection rows;
    const auto add = [&](const QModelIndex& index) {
        if (!model_.isAmong(index, selection_.ids())) {
            return false;
        }
        const QModelIndex last = index.siblingAtColumn(OutlinerModel::ColumnCount - 1);
        if (!rows.empty() && rows.back().parent() == index.parent() && rows.back().bottom() + 1 == index.row()) {
            rows.back() = {rows.back().topLeft(), last};
        } else {
            rows.select(index, last);
        }
        return true;
    };
    for (int row = 0; row < model_.rowCount() && !selection_.ids().empty(); ++row) {
        const QModelIndex index = model_.index(row, 0);
        for (int member = add(index) ? model_.rowCount(index) : 0; member < model_.rowCount(index); ++member) {
            add(model_.index(member, 0, index));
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
            ids.merge(model_.idsAt(model_.index(row, 0, range.parent())));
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
    toggle(index);
    return true;
}

void Outliner::toggle(const QModelIndex& index) {
    const OutlinerModel::Row& row = model_.rowAt(index);
    if (index.column() == OutlinerModel::Shown) {
        selection_.change(row.hidden ? tr("Show") : tr("Hide"), model_.idsAt(index),
                          [hidden = !row.hidden](Instance& instance) { instance.hidden = hidden; });
    } else {
        selection_.change(row.locked ? tr("Unlock") : tr("Lock"), model_.idsAt(index),
                          [locked = !row.locked](Instance& instance) { instance.locked = locked; });
    }
}

void Outliner::rename(const QModelIndex& index, const QString& name) {
    EditorSession& session = selection_.session();
    const InstanceIds ids = model_.idsAt(index);
    if (!model_.hasChildren(index)) {
        selection_.change(tr("Rename"), ids, [&](Instance& instance) { instance.name = name.toStdString(); });
    } else if (!name.isEmpty()) {
        session.edit(tr("Rename group"), [&](Project& project) {
            groupInstances(project, session.level(), withGroups(project, session.level(), ids), name.toStdString());
        });
    }
}

} // namespace vx
