#include "views/definition/joining_dialog.h"

#include "core/joining/join_presets.h"
#include "core/raster/renderer.h"
#include "core/voxel/grid_builder.h"
#include "views/definition/pattern_grid.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_chooser.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace vx {
namespace {

constexpr int pieceSide = 36;

QIcon pictureOfPiece(const Project& project, AssetId definition, const JoinPiece& piece) {
    GridBuilder single;
    single.set({0, 0, 0},
               {.definition = definition, .sharedShape = piece.shape, .turn = static_cast<std::uint8_t>(piece.turn)});
    const Result<Image> image = renderThumbnail(project, {.grid = single.build()}, pieceSide, pieceSide);
    return image ? QPixmap::fromImage(toQt(*image)) : QPixmap();
}

} // namespace

void JoiningDialog::addPresets(QMenu& menu, EditorSession& session, const std::function<AssetId()>& definition) {
    const QStringList titles{tr("Fence"),       tr("Gate"),  tr("Wall"), tr("Pane"),
                             tr("Pipe"),        tr("Stair"), tr("Roof"), tr("Connected Texture"),
                             tr("Random Turns")};
    for (int index = 0; index < titles.size(); ++index) {
        menu.addAction(titles[index], &session, [=, &session] {
            Result<> done;
            session.edit(tr("Join as %1").arg(titles[index]), [&](Project& project) {
                if (project.definitions.find(definition()) != nullptr) {
                    done = applyJoinPreset(project, definition(), static_cast<JoinPreset>(index));
                }
            });
            if (!done) {
                session.showError(tr("The preset was not applied."), toQt(done.error().message()));
            }
        });
    }
}

JoiningDialog::JoiningDialog(EditorSession& session, AssetId definition, QWidget* parent)
    : QDialog(parent, Qt::Tool), session_(session), definition_(definition),
      list_(described(new QListWidget, "joinRules", tr("Rules"), tr("The first rule that fits a block decides"))),
      group_(new QLineEdit), joinsSolid_(described(new QCheckBox(tr("Also joins whole, solid blocks")), "joinsSolid",
                                                   tr("Joins solid blocks"), tr("As a fence joins a house"))) {
    setObjectName("joiningDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    resize(780, 440);
    list_->setIconSize({pieceSide, pieceSide});
    list_->setFixedWidth(220);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* all = new Form;
    all->add("joinGroup", tr("Group"), tr("It joins its own blocks, and those of any definition with the same group"),
             group_);
    all->addRow(joinsSolid_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    auto* grid = new QGridLayout(this);
    grid->addWidget(list_, 0, 0, 2, 1);
    grid->addWidget(makeListButtons(), 2, 0);
    grid->addLayout(all, 0, 1);
    grid->addWidget(scrolling(makeRuleForm()), 1, 1);
    grid->addWidget(buttons, 2, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QListWidget::currentRowChanged, this, &JoiningDialog::showRule);
    connect(group_, &QLineEdit::editingFinished, this,
            [this] { change([name = group_->text().trimmed().toStdString()](Joining& own) { own.group = name; }); });
    connect(joinsSolid_, &QCheckBox::clicked, this,
            [this](bool on) { change([on](Joining& own) { own.joinsSolid = on; }); });
    connect(&session, &EditorSession::opened, this, &QDialog::reject);
    connect(&session, &EditorSession::changed, this, [this](const ChangeSet& changes) {
        if (session_.project().definitions.find(definition_) == nullptr) {
            session_.disconnect(this);
            list_->disconnect(this);
            reject();
        } else if (changes.touches(AssetKind::Definition) || changes.touches(AssetKind::Shape)) {
            showRules();
        }
    });
    showRules();
}

QWidget* JoiningDialog::makeListButtons() {
    auto* presets = described(new QPushButton(tr("Preset")), "joinPresets", tr("Preset"),
                              tr("Replace the rules with a whole set, cut from the block's shape"));
    presets->setAutoDefault(false);
    presets->setMenu(new QMenu(presets));
    addPresets(*presets->menu(), session_, [this] { return definition_; });
    QToolButton* add = iconButton("asset-add", "addJoinRule", tr("Add a rule before this one"));
    QToolButton* remove = iconButton("asset-remove", "removeJoinRule", tr("Remove this rule"));
    QToolButton* up = iconButton("blend-up", "raiseJoinRule", tr("Try this rule earlier"));
    QToolButton* down = iconButton("blend-down", "lowerJoinRule", tr("Try this rule later"));
    needingRule_.insert(needingRule_.end(), {remove, up, down});
    connect(add, &QToolButton::clicked, this, [this] {
        change([row = std::max(list_->currentRow(), 0)](Joining& own) {
            own.rules.insert(own.rules.begin() + row, own.rules.size() < Joining::mostRules ? 1 : 0, JoinRule{});
        });
    });
    connect(remove, &QToolButton::clicked, this, [this] {
        change([row = list_->currentRow()](Joining& own) { own.rules.erase(own.rules.begin() + row); });
    });
    for (const auto& [button, step] : {std::pair(up, -1), {down, 1}}) {
        connect(button, &QToolButton::clicked, this, [this, by = step] {
            const int row = list_->currentRow();
            if (row + by >= 0 && row + by < list_->count()) {
                change([=](Joining& own) { std::swap(own.rules[row], own.rules[row + by]); });
                list_->setCurrentRow(row + by);
            }
        });
    }
    return inOneRow({presets, add, remove, up, down});
}

QWidget* JoiningDialog::makeRuleForm() {
    auto* page = needingRule_.emplace_back(new QWidget);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    pattern_ = new PatternGrid;
    turns_ = described(new QCheckBox(tr("In every quarter turn")), "ruleTurns", tr("Turns"),
                       tr("The pattern is also tried turned, and the piece turns with it"));
    mirrors_ = described(new QCheckBox(tr("And mirrored")), "ruleMirrors", tr("Mirrors"),
                         tr("The pattern is also tried mirrored, with a mirrored piece"));
    pieceColumn_ = new QVBoxLayout;
    pieceColumn_->setSpacing(2);
    QAbstractButton* variant =
        sideButton("addPiece", tr("Add Variant"), tr("Each block takes one at random, by their weights"));
    column->addWidget(headingLabel(tr("Where there is")));
    column->addWidget(pattern_);
    auto* ways = new QHBoxLayout;
    ways->addWidget(turns_);
    ways->addWidget(mirrors_, 1);
    column->addLayout(ways);
    column->addWidget(headingLabel(tr("The block takes this shape, look and turn")));
    column->addLayout(pieceColumn_);
    column->addWidget(variant, 0, Qt::AlignLeft);
    column->addStretch();
    connect(pattern_, &PatternGrid::edited, this,
            [this](int place, Neighbour wanted) { changeRule([=](JoinRule& rule) { rule.pattern[place] = wanted; }); });
    connect(turns_, &QCheckBox::clicked, this,
            [this](bool on) { changeRule([on](JoinRule& rule) { rule.turns = on; }); });
    connect(mirrors_, &QCheckBox::clicked, this,
            [this](bool on) { changeRule([on](JoinRule& rule) { rule.mirrors = on; }); });
    connect(variant, &QAbstractButton::clicked, this,
            [this] { changeRule([](JoinRule& rule) { rule.pieces.push_back(rule.pieces.back()); }); });
    return page;
}

void JoiningDialog::addPieceRow() {
    const std::size_t index = pieces_.size();
    const auto named = [index](const char* word) { return (word + QString::number(index)).toUtf8(); };
    PieceRow row{nullptr,
                 described(new AssetChooser(AssetKind::Shape, tr("Its own shape")), named("pieceShape"), tr("Shape"),
                           tr("The piece's shape")),
                 described(new AssetChooser(AssetKind::Definition, tr("Its own look")), named("pieceLook"), tr("Look"),
                           tr("Another definition, whose textures it shows")),
                 described(new ChoiceBox({"0°", "90°", "180°", "270°"}), named("pieceTurn"), tr("Turn"),
                           tr("Added to the turn at which the rule fits")),
                 described(new NumberField(0, JoinPiece::heaviest, 2), named("pieceWeight"), tr("Weight"),
                           tr("How often it is chosen, against the other variants")),
                 iconButton("asset-remove", named("removePiece"), tr("Remove this variant"))};
    row.look->setMinimumContentsLength(11);
    row.turn->setMinimumContentsLength(3);
    row.weight->setPrefix("×");
    row.line = inOneRow({row.shape, row.look, row.turn, row.weight, row.remove});
    pieceColumn_->addWidget(row.line);
    const auto set = [this, index]<class T>(T JoinPiece::* member, T value) {
        changeRule([&](JoinRule& rule) {
            if (index < rule.pieces.size()) {
                rule.pieces[index].*member = value;
            }
        });
    };
    connect(row.shape, &AssetChooser::chosen, this, [set](AssetId id) { set(&JoinPiece::shape, id); });
    connect(row.look, &AssetChooser::chosen, this, [set](AssetId id) { set(&JoinPiece::look, id); });
    connect(row.turn, &QComboBox::activated, this, [set](int turn) { set(&JoinPiece::turn, turn); });
    connect(row.weight, &NumberField::valueChanged, this, [set](double weight) { set(&JoinPiece::weight, weight); });
    connect(qobject_cast<QToolButton*>(row.remove), &QToolButton::clicked, this, [this, index] {
        changeRule(
            [index](JoinRule& rule) { rule.pieces.erase(rule.pieces.begin() + static_cast<std::ptrdiff_t>(index)); });
    });
    pieces_.push_back(row);
}

void JoiningDialog::change(const std::function<void(Joining&)>& edit) {
    session_.edit(tr("Change how blocks join"), [&](Project& project) {
        project.definitions.update(definition_, [&](Definition& definition) { edit(definition.joining.toChange()); });
    });
}

void JoiningDialog::changeRule(const std::function<void(JoinRule&)>& edit) {
    change([&, row = list_->currentRow()](Joining& own) {
        if (row >= 0 && row < std::ssize(own.rules)) {
            edit(own.rules[row]);
        }
    });
}

void JoiningDialog::showRules() {
    const Project& project = session_.project();
    setWindowTitle(tr("How %1 Joins").arg(AssetText::name(project, definition_)));
    group_->setText(toQt(joining().group));
    joinsSolid_->setChecked(joining().joinsSolid);
    {
        const QSignalBlocker quiet(list_);
        const std::vector<JoinRule>& rules = joining().rules;
        while (list_->count() != std::ssize(rules)) {
            list_->count() < std::ssize(rules) ? list_->addItem(QString()) : delete list_->takeItem(list_->count() - 1);
        }
        for (int row = 0; row < list_->count(); ++row) {
            const JoinPiece& piece = rules[row].pieces.front();
            list_->item(row)->setText(QString("%1  %2").arg(row + 1).arg(
                AssetText::name(project, piece.shape != AssetId::None ? piece.shape : definition_)));
            list_->item(row)->setIcon(pictureOfPiece(project, definition_, piece));
        }
        list_->setCurrentRow(std::min(std::max(list_->currentRow(), 0), list_->count() - 1));
    }
    showRule();
}

void JoiningDialog::showRule() {
    const int row = list_->currentRow();
    const JoinRule rule = row >= 0 ? joining().rules[row] : JoinRule{};
    for (QWidget* control : needingRule_) {
        control->setEnabled(row >= 0);
    }
    pattern_->showPattern(rule.pattern);
    turns_->setChecked(rule.turns);
    mirrors_->setChecked(rule.mirrors);
    while (pieces_.size() < rule.pieces.size()) {
        addPieceRow();
    }
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        const PieceRow& controls = pieces_[index];
        controls.line->setVisible(index < rule.pieces.size());
        if (index < rule.pieces.size()) {
            controls.shape->showAssets(session_.project(), rule.pieces[index].shape);
            controls.look->showAssets(session_.project(), rule.pieces[index].look);
            controls.turn->setCurrentIndex(rule.pieces[index].turn);
            controls.weight->showValue(rule.pieces[index].weight);
            controls.weight->setEnabled(rule.pieces.size() > 1);
            controls.remove->setEnabled(rule.pieces.size() > 1);
        }
    }
}

} // namespace vx
