#include "views/definition/tile_sheet_dialog.h"

#include "views/assets/asset_commands.h"
#include "views/assets/image_source.h"
#include "views/definition/tile_picker.h"
#include "views/definition/turning_preview.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/banner.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace vx {
namespace {

constexpr std::array<std::size_t, 3> tileCounts{1, 3, 6};
constexpr std::size_t mostTileBlocks = 1024;

} // namespace

TileSheetDialog::TileSheetDialog(EditorSession& session, std::string sheetPath, QWidget* parent)
    : QDialog(parent), session_(session), path_(std::move(sheetPath)),
      sheet_(session.project().images.find(path_)->pixels),
      picker_(described(new TilePicker(sheet_), "tilePicker", tr("Tile sheet"), {})),
      tilesPerBlock_(described(new ChoiceBox({tr("One tile"), tr("Top, side, bottom"), tr("Six tiles")}),
                               "tilesPerBlock", tr("Tiles for each block"),
                               tr("How many tiles the next block is made from"))),
      prompt_(plainLabel()),
      list_(described(new QListWidget, "tileBlocks", tr("Blocks"), tr("The definitions that will be added"))),
      details_(new QWidget), preview_(described(new TurningPreview(session.jobs()), "tilePreview", tr("Preview"),
                                                tr("Drag to turn the block"))),
      name_(described(new QLineEdit, "tileName", tr("Name"), tr("The definition's name. Enter goes on to the next."))),
      render_(described(new ChoiceBox(AssetText::renderModes()), "tileRender", tr("Render mode"),
                        tr("The render mode, first guessed from the tile's alpha"))),
      solid_(described(new QCheckBox(tr("Solid")), "tileSolid", tr("Solid"), tr("Walkers collide with a solid block"))),
      refusal_(described(new Banner, "tileRefusal", {}, {})) {
    setWindowTitle(tr("Import Tile Sheet: %1").arg(ImageSource::fileNameOf(path_)));
    resize(940, 580);
    auto* scroller = new QScrollArea;
    scroller->setWidget(picker_);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* every = described(new QPushButton(tr("Take Every Tile")), "takeEveryTile", tr("Take Every Tile"),
                            tr("Make a block of each tile that is neither blank nor taken"));
    auto* cancel = described(new QPushButton(tr("Cancel")), "cancelTiles", tr("Cancel"), tr("Add nothing (Esc)"));
    add_ = described(new QPushButton, "addTileBlocks", tr("Add the blocks"),
                     tr("Add a profile and a definition for each block in the list"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(cancel);
    buttons->addWidget(add_);
    auto* next = new QHBoxLayout;
    next->addWidget(new QLabel(tr("Each block from")));
    next->addWidget(tilesPerBlock_);
    next->addWidget(prompt_, 1);
    next->addWidget(every);
    tilesPerBlock_->setMinimumContentsLength(14);

    auto* grid = new QGridLayout(this);
    grid->addLayout(makeGridBar(), 0, 0);
    grid->addWidget(scroller, 1, 0);
    grid->addLayout(next, 2, 0);
    grid->addLayout(makeBlockColumn(), 0, 1, 2, 1);
    grid->addLayout(buttons, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setSpacing(8);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false); // Enter ends a name, not the dialog.
    }

    connect(add_, &QPushButton::clicked, this, &TileSheetDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(every, &QPushButton::clicked, this, &TileSheetDialog::addEveryTile);
    connect(picker_, &TilePicker::picked, this, &TileSheetDialog::pick);
    connect(tilesPerBlock_, &QComboBox::currentIndexChanged, this, [this] {
        pending_.clear();
        refresh();
    });
    changeGrid();
}

QLayout* TileSheetDialog::makeGridBar() {
    auto* bar = new QHBoxLayout;
    const auto addField = [&](int& target, int least, const char* id, const QString& label, const QString& tip) {
        auto* field =
            described(new NumberField(least, std::max({sheet_->width, sheet_->height, target})), id, tip, tip);
        field->showValue(target);
        bar->addWidget(new QLabel(label));
        bar->addWidget(field);
        connect(field, &NumberField::valueChanged, this, [&target, field, this] {
            target = field->wholeValue();
            changeGrid();
        });
        return field;
    };
    NumberField* across = addField(grid_.tileSize.x, 1, "tileWidth", tr("Tile size"), tr("A tile's width in pixels"));
    NumberField* down =
        addField(grid_.tileSize.y, 1, "tileHeight", QStringLiteral("×"), tr("A tile's height in pixels"));
    connect(across, &NumberField::valueChanged, down, &NumberField::setValue);
    bar->addSpacing(8);
    addField(grid_.padding, 0, "tilePadding", tr("Padding"), tr("The pixels between two tiles"));
    bar->addSpacing(8);
    addField(grid_.margin, 0, "tileMargin", tr("Margin"), tr("The pixels left of and above the first tile"));
    bar->addStretch();
    return bar;
}

QLayout* TileSheetDialog::makeBlockColumn() {
    QToolButton* remove = iconButton("asset-remove", "removeTileBlock", tr("Take this block off the list"));
    auto* form = new QGridLayout(details_);
    form->setContentsMargins({});
    form->addWidget(preview_, 0, 0, 3, 1);
    form->addWidget(name_, 0, 1, 1, 2);
    form->addWidget(render_, 1, 1, 1, 2);
    form->addWidget(solid_, 2, 1);
    form->addWidget(remove, 2, 2);
    list_->setIconSize({24, 24});
    auto* column = new QVBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{details_, refusal_, list_}) {
        part->setFixedWidth(280);
        column->addWidget(part);
    }

    connect(list_, &QListWidget::currentRowChanged, this, &TileSheetDialog::showCurrentBlock);
    const auto offerName = [this] {
        name_->setFocus();
        name_->selectAll();
    };
    connect(list_, &QListWidget::clicked, this, offerName);
    connect(name_, &QLineEdit::returnPressed, this, [=, this] {
        list_->setCurrentRow(std::min(list_->currentRow() + 1, list_->count() - 1));
        offerName();
    });
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& name) {
        currentBlock()->name = name.trimmed().toStdString();
        list_->currentItem()->setText(name);
        refresh();
    });
    connect(render_, &QComboBox::activated, this, [this](int index) {
        currentBlock()->render = static_cast<RenderMode>(index);
        currentBlock()->solid = currentBlock()->render != RenderMode::Billboard;
        showCurrentBlock();
    });
    connect(solid_, &QCheckBox::clicked, this, [this](bool solid) { currentBlock()->solid = solid; });
    connect(remove, &QToolButton::clicked, this, [this] {
        blocks_.erase(blocks_.begin() + list_->currentRow());
        listBlocks(list_->currentRow());
    });
    return column;
}

TileBlock* TileSheetDialog::currentBlock() {
    return list_->currentRow() >= 0 ? &blocks_[list_->currentRow()] : nullptr;
}

void TileSheetDialog::changeGrid() {
    const glm::ivec2 count = grid_.count(*sheet_);
    std::erase_if(blocks_, [&](const TileBlock& block) {
        return std::ranges::any_of(block.tiles,
                                   [&](glm::ivec2 tile) { return tile.x >= count.x || tile.y >= count.y; });
    });
    pending_.clear();
    picker_->setGrid(grid_);
    listBlocks(list_->currentRow());
}

void TileSheetDialog::pick(glm::ivec2 tile) {
    pending_.push_back(tile);
    if (pending_.size() < tileCounts[tilesPerBlock_->currentIndex()]) {
        refresh();
        return;
    }
    addBlock(std::exchange(pending_, {}));
    listBlocks(static_cast<int>(blocks_.size()) - 1);
    name_->setFocus();
    name_->selectAll();
}

void TileSheetDialog::addBlock(std::vector<glm::ivec2> tiles) {
    const RenderMode render = likelyRenderMode(textureOf(tiles[tiles.size() / 2]));
    const QString stem = ImageSource::fileNameOf(path_).section('.', 0, -2).simplified();
    blocks_.push_back({{}, std::move(tiles), render, render != RenderMode::Billboard});
    std::size_t number = blocks_.size();
    do {
        blocks_.back().name = tr("%1 %2").arg(stem, QString::number(number++)).toStdString();
    } while (tileBlockNameProblem(session_.project(), blocks_, blocks_.size() - 1) == NameProblem::Taken);
}

void TileSheetDialog::addEveryTile() {
    const glm::ivec2 count = grid_.count(*sheet_);
    for (int index = 0; index < count.x * count.y && blocks_.size() < mostTileBlocks; ++index) {
        const glm::ivec2 tile(index % count.x, index / count.x);
        const auto takes = [&](const TileBlock& block) {
            return std::ranges::find(block.tiles, tile) != block.tiles.end();
        };
        const Image pixels = textureOf(tile).copy();
        if (std::ranges::any_of(pixels.pixels, [](Color texel) { return texel.a > 0; }) &&
            std::ranges::none_of(blocks_, takes)) {
            addBlock({tile});
        }
    }
    listBlocks(0);
    name_->setFocus();
    name_->selectAll();
    if (blocks_.size() >= mostTileBlocks) {
        prompt_->setText(tr("Stopped at %1 blocks. Is the tile size right?").arg(mostTileBlocks));
    }
}

void TileSheetDialog::listBlocks(int currentRow) {
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const TileBlock& block : blocks_) {
            const QImage tile = toQt(textureOf(block.tiles[block.tiles.size() / 2]).copy()).scaled(48, 48);
            list_->addItem(new QListWidgetItem(QPixmap::fromImage(tile), toQt(block.name)));
        }
        list_->setCurrentRow(std::min(std::max(currentRow, 0), list_->count() - 1));
    }
    showCurrentBlock();
}

void TileSheetDialog::showCurrentBlock() {
    const TileBlock* block = currentBlock();
    const TileBlock shown = block != nullptr ? *block : TileBlock{};
    details_->setEnabled(block != nullptr);
    name_->setText(toQt(shown.name));
    render_->setCurrentIndex(static_cast<int>(shown.render));
    solid_->setChecked(shown.solid);
    Project trial;
    trial.images = session_.project().images;
    const AssetId definition = addTileBlocks(trial, path_, grid_, {&shown, 1}).front();
    preview_->showBlock(trial, block != nullptr ? definition : AssetId::None);
    refresh();
}

void TileSheetDialog::refresh() {
    std::vector<glm::ivec2> taken;
    QString refusal;
    for (std::size_t index = 0; index < blocks_.size(); ++index) {
        taken.insert(taken.end(), blocks_[index].tiles.begin(), blocks_[index].tiles.end());
        if (const auto problem = tileBlockNameProblem(session_.project(), blocks_, index)) {
            refusal = AssetText::refusal(*problem, AssetKind::Definition, toQt(blocks_[index].name));
        }
    }
    picker_->markTiles(std::move(taken),
                       pending_.empty() && currentBlock() != nullptr ? currentBlock()->tiles : pending_);
    refusal_->setMessage(refusal);
    add_->setEnabled(refusal.isEmpty() && !blocks_.empty());
    add_->setText(blocks_.size() == 1 ? tr("Add 1 Block") : tr("Add %1 Blocks").arg(blocks_.size()));
    const auto faces = facesForTiles(tileCounts[tilesPerBlock_->currentIndex()]);
    prompt_->setText(faces.size() == 1 ? tr("Click a tile, then type its name.")
                                       : tr("Click the tile for: %1").arg(AssetText::face(faces[pending_.size()])));
}

void TileSheetDialog::accept() {
    std::vector<AssetId> added;
    session_.edit(tr("Import tile sheet %1").arg(ImageSource::fileNameOf(path_)),
                  [&](Project& project) { added = addTileBlocks(project, path_, grid_, blocks_); });
    AssetCommands::choose(session_, added.empty() ? AssetId::None : added.front());
    QDialog::accept();
}

} // namespace vx
