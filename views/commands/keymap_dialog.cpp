#include "views/commands/keymap_dialog.h"

#include "views/commands/input_choices.h"
#include "views/commands/key_catcher.h"
#include "views/widgets/banner.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace vx {

KeymapDialog::KeymapDialog(Keymap& keymap, QWidget* parent)
    : QDialog(parent), keymap_(keymap), records_(keymap.actions().recordsInMenuOrder()),
      search_(described(new QLineEdit, "keySearch", tr("Search"), tr("Show the commands with this name or key"))),
      list_(described(new QTreeWidget, "keyList", tr("Commands"), tr("Double-click a command to change its key"))),
      clash_(described(new Banner, "keyClash", {}, {})) {
    setObjectName("keymapDialog");
    setWindowTitle(tr("Keyboard and Mouse"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(720, 600);
    search_->setPlaceholderText(tr("Search by name or key"));
    search_->setClearButtonEnabled(true);
    list_->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    list_->setRootIsDecorated(false);
    list_->setAllColumnsShowFocus(true);
    list_->setAlternatingRowColors(true);
    list_->setUniformRowHeights(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->resizeSection(1, 90);
    list_->header()->resizeSection(2, 200);

    auto* choices = new QHBoxLayout;
    for (QComboBox* box : {handsChoice(keymap), scrollingChoice(keymap)}) {
        choices->addWidget(new QLabel(box->accessibleName()));
        choices->addWidget(box);
        choices->addSpacing(12);
    }
    choices->addWidget(search_, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(choices);
    column->addWidget(list_, 1);
    column->addWidget(clash_);
    column->addLayout(makeButtons());

    connect(search_, &QLineEdit::textChanged, this, &KeymapDialog::refresh);
    connect(list_, &QTreeWidget::currentItemChanged, this, &KeymapDialog::refresh);
    connect(list_, &QTreeWidget::activated, change_, [this] { change_->setChecked(true); });
    connect(clash_, &Banner::buttonClicked, this, [this] { keymap_.bind(*current(), proposed_); });
    connect(&keymap, &Keymap::changed, this, &KeymapDialog::refresh);
    listCommands();
    search_->setFocus();
}

QLayout* KeymapDialog::makeButtons() {
    const auto button = [](const char* name, const QString& text, const QString& tip) {
        auto* made = described(new QPushButton(text), name, text, tip);
        made->setAutoDefault(false);
        return made;
    };
    change_ = described(new KeyCatcher(tr("Change Key")), "changeKey", tr("Change key"),
                        tr("Replace its keys with the next one that you press. Esc keeps them."));
    add_ = described(new KeyCatcher(tr("Add Key")), "addKey", tr("Add key"), tr("Give it one more key"));
    remove_ = button("removeKeys", tr("Remove"), tr("Leave this command without a key"));
    reset_ = button("resetKeys", tr("Reset"), tr("Give this command the preset's keys again"));
    QPushButton* resetAll = button("resetAllKeys", tr("Reset All"), tr("Give every command the preset's keys again"));
    auto* closing = new QDialogButtonBox(QDialogButtonBox::Close);
    closing->button(QDialogButtonBox::Close)->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{change_, add_, remove_, reset_, resetAll, closing}) {
        row->addWidget(widget, widget == closing ? 1 : 0);
    }
    connect(change_, &KeyCatcher::caught, this, [this](const QKeySequence& key) { propose(key, {}); });
    connect(add_, &KeyCatcher::caught, this,
            [this](const QKeySequence& key) { propose(key, keymap_.actions().find(current()->id)->shortcuts()); });
    connect(remove_, &QPushButton::clicked, this, [this] { keymap_.bind(*current(), {}); });
    connect(reset_, &QPushButton::clicked, this, [this] { keymap_.reset(*current()); });
    connect(resetAll, &QPushButton::clicked, &keymap_, &Keymap::resetAll);
    connect(closing, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return row;
}

void KeymapDialog::listCommands() {
    for (const ActionRecord* record : records_) {
        auto* row = new QTreeWidgetItem(list_, {record->title(), ActionRegistry::titleOf(record->menu).remove('&')});
        row->setToolTip(0, record->tip);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

const ActionRecord* KeymapDialog::current() const {
    QTreeWidgetItem* row = list_->currentItem();
    return row != nullptr && !row->isHidden() ? records_[list_->indexOfTopLevelItem(row)] : nullptr;
}

void KeymapDialog::refresh() {
    const QString wanted = search_->text().trimmed();
    QTreeWidgetItem* firstShown = nullptr;
    for (int index = 0; index < list_->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = list_->topLevelItem(index);
        const QStringList keys = keymap_.actions().keyTexts(records_[index]->id);
        QFont font = list_->font();
        font.setBold(keymap_.isChanged(*records_[index]));
        row->setFont(0, font);
        row->setFont(2, font);
        row->setText(2, keys.join(",  "));
        // One letter is in most names, so it can only mean a key.
        const bool named = wanted.size() != 1 && row->text(0).contains(wanted, Qt::CaseInsensitive);
        row->setHidden(!named && !keys.contains(wanted, Qt::CaseInsensitive));
        firstShown = firstShown == nullptr && !row->isHidden() ? row : firstShown;
    }
    if (current() == nullptr && firstShown != nullptr) {
        list_->setCurrentItem(firstShown);
    }
    const ActionRecord* record = current();
    change_->setEnabled(record != nullptr);
    add_->setEnabled(record != nullptr);
    remove_->setEnabled(record != nullptr && !keymap_.actions().keyTexts(record->id).isEmpty());
    reset_->setEnabled(record != nullptr && keymap_.isChanged(*record));
    clash_->setMessage({});
}

void KeymapDialog::propose(const QKeySequence& key, QList<QKeySequence> kept) {
    kept.removeAll(key);
    proposed_ = kept << key;
    QStringList rivals;
    for (const ActionRecord* rival : keymap_.rivalsOf(*current(), key)) {
        rivals << rival->title();
    }
    if (key == QKeySequence(Qt::Key_Space)) {
        clash_->setMessage(tr("Space is kept for panning and for pressing buttons."));
    } else if (rivals.isEmpty()) {
        keymap_.bind(*current(), proposed_);
    } else {
        clash_->setMessage(tr("%1 is the key of: %2.").arg(key.toString(QKeySequence::NativeText), rivals.join(", ")),
                           tr("Take It"));
    }
    list_->setFocus();
}

} // namespace vx
