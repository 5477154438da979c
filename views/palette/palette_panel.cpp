#include "views/palette/palette_panel.h"

#include "core/edit/asset_links.h"
#include "core/edit/problems.h"
#include "views/assets/asset_commands.h"
#include "views/palette/color_editor.h"
#include "views/palette/palette_commands.h"
#include "views/palette/swatch_grid.h"
#include "views/widgets/asset_chooser.h"
#include "views/widgets/banner.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>

namespace vx {

PalettePanel::PalettePanel(EditorSession& session, QWidget* parent)
    : QWidget(parent), session_(session), palettes_(described(new AssetChooser(AssetKind::Palette), "paletteChooser",
                                                              tr("Palette"), tr("The palette to paint from"))),
      notice_(described(new Banner, "paletteNotice", {}, {})),
      swatches_(described(new SwatchGrid, "swatches", tr("Colours"),
                          tr("Click to paint with a colour, and drag to reorder. Ctrl and Shift select several, which "
                             "the brushes then use as shades."))),
      scroller_(new QScrollArea), commands_(new PaletteCommands(session, *swatches_)),
      editor_(new ColorEditor(session, *swatches_)), lowerPart_(new QStackedWidget) {
    scroller_->setWidget(swatches_);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or its coming would reflow the swatches, and back.
    scroller_->setMinimumHeight(44);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 6);
    column->setSpacing(4);
    column->addLayout(makeBar());
    column->addWidget(notice_);
    column->addWidget(scroller_, 1);
    QLabel* noColor = hintLabel(tr("The small cube is chosen: cells show the block's own texture. Click a colour to "
                                   "paint with it or to change it."));
    noColor->setAlignment(Qt::AlignCenter);
    lowerPart_->addWidget(editor_);
    lowerPart_->addWidget(noColor);
    lowerPart_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    column->addWidget(lowerPart_);

    noticePause_.setSingleShot(true);
    noticePause_.setInterval(100);
    connect(&noticePause_, &QTimer::timeout, this, &PalettePanel::refreshNotice);
    connect(notice_, &Banner::buttonClicked, this, &PalettePanel::answerNotice);
    connect(commands_, &PaletteCommands::replacingChanged, this, &PalettePanel::refreshNotice);
    connect(palettes_, &AssetChooser::chosen, this, [this](AssetId palette) { session_.setColor(palette, 1); });
    connect(swatches_, &SwatchGrid::picked, commands_, &PaletteCommands::pick);
    connect(swatches_, &SwatchGrid::selectionChanged, this, [this] { session_.setShades(swatches_->selected()); });
    connect(swatches_, &SwatchGrid::moved, commands_, &PaletteCommands::move);
    connect(&session, &EditorSession::editedAssetChanged, this, &PalettePanel::followEditedAsset);
    connect(&session, &EditorSession::colorChanged, this, [this] {
        refresh();
        const QPoint centre = swatches_->areaOf(session_.color()).center();
        scroller_->ensureVisible(centre.x(), centre.y(), 0, 10);
    });
    connect(&session, &EditorSession::changed, this, [this](const ChangeSet& changes) {
        if (changes.touches(AssetKind::Palette) || changes.touches(AssetKind::Material)) {
            refresh();
        }
        changes.settings || session_.project().settings.tinting ? refreshNotice() : noticePause_.start();
    });
    refresh();
    refreshNotice();
}

QLayout* PalettePanel::makeBar() {
    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    bar->addWidget(palettes_, 1);
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    for (const ActionRecord* record : session_.actions().records()) {
        if (!record->id.startsWith("palette.")) {
            continue;
        }
        QAction* action = session_.actions().find(record->id);
        menu->addAction(action);
        if (!record->icon.isEmpty()) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setObjectName(record->id + ".button");
            button->setIconSize({18, 18});
            bar->addWidget(button);
        }
    }
    QToolButton* more = iconButton("asset-more", "paletteMenu", tr("Sort, merge, replace and more"));
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    bar->addWidget(more);
    swatches_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(swatches_, &QWidget::customContextMenuRequested, menu,
            [=, this](QPoint at) { menu->popup(swatches_->mapToGlobal(at)); });
    return bar;
}

void PalettePanel::refresh() {
    const Palette* palette = session_.project().palettes.find(session_.palette());
    palettes_->showAssets(session_.project(), session_.palette());
    palettes_->setEnabled(palette != nullptr);
    swatches_->showColors(palette != nullptr ? palette->colors : std::vector<PaletteColor>{}, session_.color());
    editor_->refresh();
    lowerPart_->setCurrentIndex(session_.color() == ownMaterial ? 1 : 0);
}

void PalettePanel::refreshNotice() {
    if (commands_->replacing() != ownMaterial) {
        notice_->setMessage(tr("Click the colour that replaces %1.").arg(commands_->replacing()), tr("Cancel"));
    } else if (session_.palette() == AssetId::None) {
        notice_->setMessage(tr("There is no palette to paint from."), tr("Add One"));
    } else if (firstAssetWithHiddenColors(session_.project()) != AssetId::None) {
        notice_->setMessage(tr("Tinting is off, so colours do not show on blocks."), tr("Turn On"));
    } else {
        notice_->setMessage({});
    }
}

void PalettePanel::answerNotice() {
    if (commands_->replacing() != ownMaterial) {
        commands_->setReplacing(ownMaterial);
    } else if (session_.palette() == AssetId::None) {
        AssetCommands::create(session_, AssetKind::Palette);
    } else {
        AssetCommands::turnTintingOn(session_);
    }
}

void PalettePanel::followEditedAsset() {
    const Project& project = session_.project();
    if (session_.editedKind() == AssetKind::Level) { // Its objects may bring any number of palettes.
        return;
    }
    std::vector<AssetId> used = dependenciesOf(project, session_.editedAsset());
    std::erase_if(used, [&](AssetId asset) { return project.palettes.find(asset) == nullptr; });
    if (!used.empty() && std::ranges::find(used, session_.palette()) == used.end()) {
        session_.setColor(used.front(), session_.color());
    }
}

} // namespace vx
