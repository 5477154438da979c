#include "views/assets/asset_browser.h"

#include "views/assets/asset_commands.h"
#include "views/assets/asset_list_model.h"
#include "views/assets/asset_list_view.h"
#include "views/assets/image_source.h"
#include "views/session/icons.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/banner.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>

namespace vx {
namespace {

const QString browserScope = QStringLiteral("assets");

bool isEditedInInspector(std::optional<AssetKind> kind) {
    return kind != AssetKind::Level && kind != AssetKind::Object && kind != AssetKind::Shape &&
           kind != AssetKind::Palette;
}

QString creationText(AssetKind kind) {
    switch (kind) {
    case AssetKind::Definition: return AssetBrowser::tr("New Block Definition");
    case AssetKind::Level: return AssetBrowser::tr("New Level in This Project"); // File > New Level starts another.
    default: return AssetBrowser::tr("New %1").arg(AssetText::kindTitle(kind));
    }
}

} // namespace

AssetBrowser::AssetBrowser(EditorSession& session, ThumbnailCache& thumbnails, QWidget* parent)
    : QWidget(parent), session_(session), assets_(new AssetListModel(session, this)),
      list_(described(new AssetListView(session, *assets_, thumbnails), "assetList", tr("Assets"), {})),
      search_(described(new QLineEdit, "assetSearch", tr("Search assets"),
                        tr("Show the assets whose names hold these words"))),
      kinds_(
          described(new ChoiceBox({tr("All kinds")}), "assetKinds", tr("Kind of asset"), tr("Show one kind of asset"))),
      refusal_(new Banner) {
    for (const AssetKind kind : AssetListModel::listedKinds()) {
        kinds_->addItem(AssetText::kinds(kind));
    }
    kinds_->setFixedWidth(kinds_->fontMetrics().horizontalAdvance(AssetText::kinds(AssetKind::Definition)) + 30);
    kinds_->view()->setMinimumWidth(kinds_->view()->sizeHintForColumn(0) + 16);
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    auto* add = described(new QToolButton, "newAsset", tr("New asset"), tr("Make a new asset"));
    add->setIcon(icon("asset-add"));
    add->setText(tr("New"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] {
        add->menu()->clear();
        addMenuEntries(*add->menu(), "assets.new.");
    });

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 4);
    bar->setSpacing(4);
    bar->addWidget(add);
    bar->addWidget(search_, 1);
    bar->addWidget(kinds_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(refusal_);
    column->addWidget(list_, 1);
    setAcceptDrops(true);
    addActions();

    connect(search_, &QLineEdit::textChanged, this, &AssetBrowser::applyFilter);
    connect(kinds_, &QComboBox::currentIndexChanged, this, &AssetBrowser::applyFilter);
    connect(assets_, &QAbstractItemModel::modelReset, this, &AssetBrowser::markSelected);
    connect(assets_, &QAbstractItemModel::modelReset, this, &AssetBrowser::advise);
    connect(&session, &EditorSession::selectedAssetChanged, this, &AssetBrowser::followSelection);
    connect(&session, &EditorSession::opened, this, [this] { idsSeen_ = session_.project().ids.count(); });
    connect(list_, &AssetListView::opened, this, &AssetBrowser::openSelected);
    const auto chooseAt = [this](const QModelIndex& index) {
        if (!marking_ && assets_->assetAt(index) != AssetId::None) {
            AssetCommands::choose(session_, assets_->assetAt(index));
        }
    };
    // A press may begin a drag onto the inspector, which must go on showing its asset, so a click counts on release.
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [chooseAt](const QItemSelection& selected) {
                if (!QGuiApplication::mouseButtons().testFlag(Qt::LeftButton)) {
                    chooseAt(selected.indexes().value(0));
                }
            });
    connect(list_, &QListView::clicked, this, chooseAt);
    connect(list_, &QListView::clicked, this, &AssetBrowser::markSelected);
    connect(list_, &AssetListView::dragEnded, this, &AssetBrowser::markSelected);
    connect(assets_, &AssetListModel::renameRequested, this, [this](AssetId asset, const QString& name) {
        refusal_->setMessage(AssetCommands::rename(session_, asset, name));
    });
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(list_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addMenuEntries(*menu,
                       assets_->assetAt(list_->indexAt(at)) != AssetId::None ? "assets.selected." : "assets.new.");
        menu->popup(list_->viewport()->mapToGlobal(at));
    });
    applyFilter();
}

void AssetBrowser::addActions() {
    ActionRegistry& actions = session_.actions();
    for (const AssetKind kind : AssetListModel::listedKinds()) {
        static const QStringList ids{"material", "palette", "profile", "shape", "definition", "object", "level"};
        actions.add({.id = "assets.new." + ids.value(static_cast<int>(kind), QString::number(static_cast<int>(kind))),
                     .text = creationText(kind),
                     .menu = Menu::Assets,
                     .run = [this, kind] {
                         AssetCommands::create(session_, kind);
                         if (isEditedInInspector(kind)) {
                             emit inspectorWanted();
                         }
                     }});
    }
    const auto addForSelected = [&](ActionRecord record) {
        record.scope = record.id.endsWith("rename") ? QString() : browserScope;
        record.menu = Menu::Assets;
        record.section = 10;
        record.enabledWhen = [this] { return session_.selectedAsset() != AssetId::None; };
        actions.add(std::move(record));
    };
    addForSelected({.id = "assets.selected.open",
                    .text = tr("Edit"),
                    .tip = tr("Work on the selected asset. A double click does the same."),
                    .run = [this] { openSelected(); }});
    addForSelected({.id = "assets.selected.duplicate",
                    .text = tr("Duplicate"),
                    .tip = tr("Make a copy of the selected asset"),
                    .shortcut = "Ctrl+D",
                    .run = [this] { AssetCommands::duplicate(session_, session_.selectedAsset()); }});
    addForSelected({.id = "assets.selected.rename",
                    .text = tr("Rename"),
                    .tip = tr("Rename the selected asset. Whatever uses it follows."),
                    .shortcut = "F2",
                    .run = [this] {
                        emit listWanted();
                        revealSelected();
                        list_->edit(list_->currentIndex());
                    }});
    addForSelected({.id = "assets.selected.delete",
                    .text = tr("Delete"),
                    .tip = tr("Delete the selected asset, after listing what uses it"),
                    .shortcut = "Del",
                    .run = [this] { AssetCommands::remove(session_, session_.selectedAsset(), this); }});
    actions.addToScope(browserScope, list_);
}

void AssetBrowser::addMenuEntries(QMenu& menu, const QString& idPrefix) {
    for (const ActionRecord* record : session_.actions().records()) {
        if (record->id.startsWith(idPrefix)) {
            menu.addAction(session_.actions().find(record->id));
        }
    }
}

void AssetBrowser::applyFilter() {
    const int choice = kinds_->currentIndex();
    assets_->setFilter(search_->text(),
                       choice > 0 ? std::optional(AssetListModel::listedKinds()[choice - 1]) : std::nullopt);
    advise();
}

void AssetBrowser::advise() {
    if (assets_->rowCount() == 0) {
        list_->setAdvice(search_->text().isEmpty() ? tr("Nothing here yet. Press New.")
                                                   : tr("No asset has such a name."));
    } else {
        const bool bare = session_.project().definitions.empty() && session_.project().objects.empty();
        list_->setAdvice(bare ? tr("For textured blocks, drop images here or press New.") : QString());
    }
}

void AssetBrowser::markSelected() {
    const QScopedValueRollback marking(marking_, true);
    list_->setAutoScroll(false);
    list_->selectionModel()->setCurrentIndex(assets_->indexOf(session_.selectedAsset()),
                                             QItemSelectionModel::ClearAndSelect);
    list_->setAutoScroll(true);
}

void AssetBrowser::followSelection() {
    const AssetId asset = session_.selectedAsset();
    const auto kind = session_.project().kindOf(asset);
    const bool isNew = std::to_underlying(asset) > std::exchange(idsSeen_, session_.project().ids.count());
    // These are chosen all the time while building, and the list must stay on the blocks in use.
    if (!isNew && (kind == AssetKind::Definition || kind == AssetKind::Object || kind == AssetKind::Level)) {
        refusal_->setMessage({});
        markSelected();
    } else {
        revealSelected();
    }
}

void AssetBrowser::revealSelected() {
    refusal_->setMessage({});
    if (session_.selectedAsset() != AssetId::None && !assets_->indexOf(session_.selectedAsset()).isValid()) {
        search_->clear();
        kinds_->setCurrentIndex(0);
    }
    markSelected();
    list_->scrollTo(list_->currentIndex());
}

void AssetBrowser::openSelected() {
    session_.setEditedAsset(session_.selectedAsset());
    if (session_.editedAsset() != session_.selectedAsset()) {
        emit inspectorWanted();
    }
}

void AssetBrowser::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!ImageSource::draggedImages(event->mimeData()).isEmpty());
}

void AssetBrowser::dropEvent(QDropEvent* event) {
    acceptAsCopy(*event);
    emit imagesDropped(ImageSource::draggedImages(event->mimeData()));
}

} // namespace vx
