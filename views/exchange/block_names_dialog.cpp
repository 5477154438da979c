#include "views/exchange/block_names_dialog.h"

#include "core/games/plain_looks.h"
#include "views/session/qt_convert.h"
#include "views/widgets/labels.h"

#include <QCompleter>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QVBoxLayout>

#include <set>

namespace vx {
namespace {

/// Offers the known blocks that have what is typed, and takes any other name too.
class BlockNameDelegate : public QStyledItemDelegate {
public:
    BlockNameDelegate(Game game, QObject* parent) : QStyledItemDelegate(parent) {
        for (const KnownBlock& known : knownBlocks(game)) {
            names_ << toQt(known.name);
        }
        names_.sort();
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        auto* line = new QLineEdit(parent);
        line->setObjectName("blockName");
        line->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([\w:./\[\]=,-]{0,1000})"), line));
        line->setCompleter(new QCompleter(names_, line));
        line->completer()->setFilterMode(Qt::MatchContains);
        return line;
    }

private:
    QStringList names_;
};

} // namespace

BlockNamesDialog::BlockNamesDialog(EditorSession& session, std::span<const AssetId> assets, Game game, QWidget* parent)
    : QDialog(parent), session_(session), game_(game),
      table_(
          described(new QTableWidget, "blockNames", tr("Block names"), tr("Click a name, and type part of another"))),
      column_(new QVBoxLayout(this)) {
    setObjectName("blockNamesDialog");
    setWindowTitle(game == Game::Minecraft ? tr("Blocks in Minecraft") : tr("Nodes in Luanti"));
    setAttribute(Qt::WA_DeleteOnClose);
    BlockNamer namer(session.project(), game);
    std::set<std::pair<AssetId, Color>> listed;
    for (const AssetId asset : assets) {
        std::ranges::copy_if(namer.allOf(asset), std::back_inserter(rows_),
                             [&](const BlockNaming& row) { return listed.emplace(row.asset, row.color).second; });
    }
    table_->setColumnCount(2);
    table_->setRowCount(static_cast<int>(rows_.size()));
    table_->setHorizontalHeaderLabels({tr("Definition or colour"), tr("Becomes")});
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->setColumnWidth(0, 220);
    table_->verticalHeader()->hide();
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    table_->setItemDelegateForColumn(1, new BlockNameDelegate(game, this));
    for (int row = 0; const BlockNaming& naming : rows_) {
        const Definition* definition = session.project().definitions.find(naming.asset);
        auto* own = new QTableWidgetItem(toQt(definition != nullptr ? definition->name : hexColor(naming.color)));
        own->setData(Qt::DecorationRole, toQt(naming.color));
        own->setFlags(Qt::ItemIsEnabled);
        table_->setItem(row, 0, own);
        table_->setItem(row, 1, new QTableWidgetItem(toQt(naming.state)));
        showResult(row++);
    }
    connect(table_, &QTableWidget::cellChanged, this, &BlockNamesDialog::showResult);
    connect(table_, &QTableWidget::cellClicked, this, [this](int row) {
        table_->setCurrentCell(row, 1);
        table_->editItem(table_->item(row, 1));
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &BlockNamesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&session, &EditorSession::opened, this, &QDialog::reject);
    column_->addWidget(table_, 1);
    column_->addWidget(hintLabel(tr("Each starts as the block that looks most like it. The project remembers what you "
                                    "change. Type air to leave one out.")));
    column_->addWidget(buttons);
    resize(640, 560);
}

void BlockNamesDialog::addFields(QWidget* fields) {
    column_->insertWidget(0, fields);
}

void BlockNamesDialog::showResult(int row) {
    QTableWidgetItem& item = *table_->item(row, 1);
    const BlockState state = BlockState::of(item.text().toStdString(), game_);
    item.setData(Qt::DecorationRole,
                 state.isEmpty() || item.text().isEmpty() ? QColor(Qt::transparent) : toQt(plainLookOf(state).color));
}

void BlockNamesDialog::accept() {
    table_->setCurrentItem(nullptr); // Which takes what is being typed.
    session_.edit(tr("Block names"), [this](Project& project) {
        for (int row = 0; BlockNaming naming : rows_) {
            const std::string typed = table_->item(row++, 1)->text().toStdString();
            if (std::exchange(naming.state, typed) != typed) {
                keepBlockName(project, game_, naming);
            }
        }
    });
    QDialog::accept();
}

} // namespace vx
